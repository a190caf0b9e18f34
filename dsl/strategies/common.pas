unit Common;  { Procedures that take all the easy steps at once, to run inside assume or between harder steps. }

procedure Singles;
begin
  repeat sweep Single until Stuck
end;

{ Singles, intersections and subsets. }
procedure Basics;
begin
  repeat
    first
      Singles;
      sweep Pointing;
      sweep Claiming;
      for size := 2 to 4 do
      begin
        sweep NakedSubset(size);
        sweep HiddenSubset(size)
      end
    end
  until Stuck
end;

{ Singles, and every candidate from which singles lead to a contradiction. }
procedure OneDeep;
begin
  repeat Singles until not sweep assume(Singles)
end;

{ The same, one assumption deeper. }
procedure TwoDeep;
begin
  repeat OneDeep until not assume(OneDeep)
end;

end.
