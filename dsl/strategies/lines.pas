unit Lines;  { Rules for puzzles: Dutch whispers, parity, ten and same-difference lines, and more. }

rule DutchWhisper(d: array of Digit) as Line(Orange);
{ Neighbours on a Dutch whisper differ by at least 4. }
begin
  for i := 2 to Length(d) do require Abs(d[i] - d[i - 1]) >= 4
end;

rule ParityLine(d: array of Digit) as Line(Red);
{ Odd and even digits take turns along the line. }
begin
  for i := 2 to Length(d) do require Odd(d[i] + d[i - 1])
end;

rule SameDifferenceLine(d: array of Digit) as Line(Olive);
{ All neighbours on the line differ by the same amount. }
begin
  for i := 3 to Length(d) do require Abs(d[i] - d[i - 1]) = Abs(d[i - 1] - d[i - 2])
end;

rule TenLine(d: array of Digit) as Line(Brown);
{ The line falls into stretches that each add up to 10. }
var total: Integer;
begin
  for i := 1 to Length(d) do
  begin
    total := total + d[i];
    require total <= 10;
    if total = 10 then total := 0
  end;
  require total = 0
end;

rule SumLine(n: Integer; d: array of Digit);
{ The line falls into stretches that each add up to its number. }
var total: Integer;
begin
  for i := 1 to Length(d) do
  begin
    total := total + d[i];
    require total <= n;
    if total = n then total := 0
  end;
  require total = 0
end;

rule SumLoop(n: Integer; d: array of Digit);
{ The line, with its ends joined, falls into stretches that each add up to its number. }
var total, ways: Integer;
begin
  for carried := 0 to n - 1 do  { What the last stretch has when it gets to the first cell. }
  begin
    total := carried;
    for i := 1 to Length(d) do
    begin
      total := Min(total + d[i], n + 1);
      if total = n then total := 0
    end;
    if total = carried then ways := 1
  end;
  require ways > 0
end;

rule RemainderLine(n: Integer; d: array of Digit);
{ As many cells in a row as the line's number leave different remainders when divided by it. }
begin
  for i := 1 to Length(d) do
    for j := i + 1 to Min(i + n, Length(d)) do
      if j - i < n then require d[i] mod n <> d[j] mod n else require d[i] mod n = d[j] mod n
end;

rule LockoutLine(n: Integer; d: array of Digit);
{ The ends of the line differ by at least its number, and its other digits lie outside their range. }
var low, high: Integer;
begin
  low := Min(d[1], d[Length(d)]);
  high := Max(d[1], d[Length(d)]);
  require high - low >= Max(n, 1);
  for i := 2 to Length(d) - 1 do require not d[i] in [low..high]
end;

rule IndexingArrow(d: array of Digit) as Arrow;
{ The first digit on the arrow comes again, as many cells past the second as the second says. }
begin
  require d[2 + d[2]] = d[1]
end;

end.
