unit Shapes;  { Rules for puzzles: clues outside the grid, circles, signs, cages and squares. }

{ Outside the grid. The cells run from the clue inwards. }

rule NumberedRoom(n: Integer; d: array of Digit) as Outside(Blue);
{ The first digit says how many cells from the clue its number stands. }
begin
  require d[d[1]] = n
end;

rule FrameSum(n: Integer; d: array of Digit) as Frame(Yellow);
{ The digits from the clue up to the first wall of a box add up to its number. }
var total: Integer;
begin
  for i := 1 to Length(d) do total := total + d[i];
  require total = n
end;

rule HiddenSkyscraper(n: Integer; d: array of Digit) as Outside(Green);
{ Seen from the clue, its number is the first digit that is lower than one before it. }
var hidden: Integer;
begin
  for i := 2 to Length(d) do
    if (hidden = 0) and (d[i] < d[i - 1]) then hidden := d[i];
  require hidden = n
end;

{ Circles and signs. }

rule CountingCircles(d: array of Digit) as Circles;
{ A digit in a circle stands in that many circles. }
var count: Integer;
begin
  for digit := 1 to Size do
  begin
    count := 0;
    for i := 1 to Length(d) do
      if d[i] = digit then count := count + 1;
    require count in [0, digit]
  end
end;

rule GreaterThan(d: array of Digit) as Sign('>');
{ The sign points at the lower of its two digits. }
begin
  for i := 2 to Length(d) do require d[i - 1] > d[i]
end;

rule DigitCounter(d: array of Digit) as Arrow;
{ The first digit on the arrow says how many different digits the rest of it holds. }
var count, found: Integer;
begin
  for digit := 1 to Size do
  begin
    found := 0;
    for i := 2 to Length(d) do
      if d[i] = digit then found := 1;
    count := count + found
  end;
  require count = d[1]
end;

{ Cages. }

rule SumCage(n: Integer; d: array of Digit) as Cage(Yellow);
{ The digits in the cage add up to its number, and may repeat. }
var total: Integer;
begin
  for i := 1 to Length(d) do total := total + d[i];
  require total = n
end;

rule ProductCage(n: Integer; d: array of Digit) as Cage(Green);
{ The digits in the cage multiply to its number, and may repeat. }
var product: Integer;
begin
  product := 1;
  for i := 1 to Length(d) do
  begin
    product := product * d[i];
    require n mod product = 0
  end;
  require product = n
end;

rule EqualityCage(d: array of Digit) as Cage(Purple);
{ The digits in the cage differ. Half of them are odd, half are low, and half are high. }
var odds, lows: Integer;
begin
  for i := 1 to Length(d) do
  begin
    for j := 1 to i - 1 do require d[i] <> d[j];
    require 2 * d[i] <> Size + 1;
    if Odd(d[i]) then odds := odds + 1;
    if 2 * d[i] <= Size then lows := lows + 1
  end;
  require (2 * odds = Length(d)) and (2 * lows = Length(d))
end;

rule Lunchbox(n: Integer; d: array of Digit) as Cage(Blue);
{ The digits in the cage differ, and those between its lowest and its highest add up to its number. }
var low, high, ends, total: Integer;
begin
  low := Size;
  for i := 1 to Length(d) do
  begin
    for j := 1 to i - 1 do require d[i] <> d[j];
    low := Min(low, d[i]);
    high := Max(high, d[i])
  end;
  for lowest := 1 to Size do
    for highest := lowest to Size do
      if (low = lowest) and (high = highest) then
      begin
        ends := 0;
        total := 0;
        for i := 1 to Length(d) do
          if d[i] in [lowest, highest] then ends := ends + 1
          else if ends = 1 then total := Min(total + d[i], n + 1);
        require total = n
      end
end;

rule SameDigits(n: Integer; d: array of Digit) as Shade;
{ The cells make as many areas of one size as their number says, and all hold the same digits. }
var area, balance: Integer;
begin
  area := Length(d) div n;
  require area * n = Length(d);
  for other := 1 to n - 1 do
    for digit := 1 to Size do
    begin
      balance := 0;
      for i := 1 to area do
      begin
        if d[i] = digit then balance := balance + 1;
        if d[other * area + i] = digit then balance := balance - 1
      end;
      require balance = 0
    end
end;

{ Squares. The cells come row by row. }

rule MagicSquare(d: array of Digit) as Shade;
{ The nine digits of the square differ, and its rows, columns and diagonals have one total. }
var total: Integer;
begin
  require Length(d) = 9;
  for i := 1 to 9 do
    for j := 1 to i - 1 do require d[i] <> d[j];
  total := 3 * d[5];  { This holds in any magic square, and makes each sum shorter. }
  for i := 1 to 3 do
  begin
    require d[3 * i - 2] + d[3 * i - 1] + d[3 * i] = total;
    require d[i] + d[i + 3] + d[i + 6] = total
  end;
  require d[1] + d[5] + d[9] = total;
  require d[3] + d[5] + d[7] = total
end;

{ For the whole grid. They draw nothing, so call each on all the cells that it is about. }

rule EntropicSquare(d: array of Digit) as Nothing;
{ Each 2x2 square holds a low digit (1 to 3), a middle one (4 to 6) and a high one (7 to 9). }
var count: Integer;
begin
  for third := 0 to 2 do
  begin
    count := 0;
    for i := 1 to Length(d) do
      if (d[i] - 1) div 3 = third then count := count + 1;
    require count > 0
  end
end;

rule ModularSquare(d: array of Digit) as Nothing;
{ Each 2x2 square holds one of 1, 4 and 7, one of 2, 5 and 8, and one of 3, 6 and 9. }
var count: Integer;
begin
  for remainder := 0 to 2 do
  begin
    count := 0;
    for i := 1 to Length(d) do
      if d[i] mod 3 = remainder then count := count + 1;
    require count > 0
  end
end;

rule FlatmateColumn(d: array of Digit) as Nothing;
{ Each 5 has a 1 right above it or a 9 right below it. }
begin
  for i := 1 to Length(d) do
    if d[i] = 5 then require (i > 1) and (d[i - 1] = 1) or (i < Length(d)) and (d[i + 1] = 9)
end;

rule AntiTaxicab(d: array of Digit) as Nothing;
{ No digit comes again as many steps away as it says, counting along rows and columns. }
var steps: Integer;
begin
  require Length(d) = Size * Size;
  for i := 0 to Length(d) - 1 do
    for j := 0 to i - 1 do
    begin
      steps := i div Size - j div Size + Abs(i mod Size - j mod Size);
      if steps <= Size then require (d[i + 1] <> steps) or (d[j + 1] <> steps)
    end
end;

end.
