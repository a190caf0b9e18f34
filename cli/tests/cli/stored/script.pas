program Stored;  { Uses each part of the language, as the first release has it. }

uses Common;

const Largest = 3; Cost = 7.5;
rating sum;
grades Light <= 100, Heavy;

procedure Sets(size: Integer; a: Axis);
begin
  first best NakedSubset(size, a); HiddenSubset(size, a) end
end;

begin
  while (Steps < 2) and not Solved do HiddenSingle(Box);
  repeat
    first
      sweep Single rated 1;
      if Finds(Pointing) or (Count(Claiming) > 0) then Pointing else Claiming;
      for size := 2 to Largest do for a in [Row, Column, Box] do Sets(size, a);
      Fish(2..Largest) as Heavy;
      assume(Singles) rated Cost as Heavy
    end
  until Stuck
end.
