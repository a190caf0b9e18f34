program Original;  { The three methods of the Pascal original, in its cycle. }

procedure Elementary;
begin
  repeat sweep NakedSingle until Stuck
end;

begin
  Elementary;
  repeat
    sweep Pointing;    Elementary;
    sweep Fish(2..4);  Elementary
  until Stuck
end.
