program Patterns;
uses Common;

{ Say what must stand on the board.
  What that rules out follows from the truths. }
pattern Pair rated 3.0;
var a, b: Cell; x, y: Digit;
begin
  truth Digits(a) = [x, y];
  truth Digits(b) = [x, y];
  Sees(a, b)
end;

example Pair on '.....345.69.......5.......67...1.6.3...2...7.8...7.14.........2..1.943.......68..'
  gives 'r5c9<>5';

begin
  repeat
    first
      Singles;
      Pair;
      Pointing;
      XWing;
      XYWing
    end
  until Stuck
end.
