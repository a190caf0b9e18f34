program Cube;  { The original's cycle, with its first and third methods along every axis. }

procedure Elementary;
begin
  repeat sweep Single until Stuck
end;

begin
  Elementary;
  repeat
    sweep Pointing;
    Elementary;
    for a in [Digit, Row, Column] do
    begin
      sweep Subset(2..4, a);
      Elementary
    end
  until Stuck
end.
