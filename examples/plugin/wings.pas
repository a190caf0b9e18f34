program Wings;  { The basics, then wings. }

uses Common;

begin
  repeat
    first Basics; XYWing; WWing; MWing end
  until Stuck
end.
