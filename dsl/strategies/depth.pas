program Depth;  { Rates a puzzle by how deep assumptions must nest over singles: 0 to 3. }

uses Common;

{ Each level runs only when all those before it are stuck. }
begin
  repeat
    first
      Singles                rated 0;
      sweep assume(Singles)  rated 1;
      assume(OneDeep)        rated 2;
      assume(TwoDeep)        rated 3
    end
  until Stuck
end.
