puzzle Stairs;  { Add clues until one solution is left. }
begin
  Grid(6);
  Given(5, r1c1);
  Given(5, r3c3);
  Given(4, r6c5);
  Thermometer([r1c2, r2c2..r2c4]);
  Thermometer([r6c6..r3c6]);
  KillerCage(12, [r3c1..r3c3]);
  Arrow([r4c4, r5c4, r6c3])
end.
