unit Mirrors;  { Built-in techniques as patterns, to time one against the other. }

pattern XYWingPattern;
var hinge, left, right: Cell; x, y, z: Digit;
begin
  truth Digits(left) = [z, x];
  Sees(left, hinge);
  truth Digits(hinge) = [x, y];
  Sees(hinge, right);
  truth Digits(right) = [y, z]
end;

pattern WWingPattern;
var left, right: Cell; near, far: Cell; x, z: Digit; bridge: House;
begin
  truth Digits(left) = [z, x];
  Sees(left, near);
  truth Places(x, bridge) = [near, far];
  Sees(far, right);
  truth Digits(right) = [x, z]
end;

pattern EmptyRectanglePattern;
var x: Digit; square: Box; across: Row; down: Column; bridge: Line; near, far: Cell;
begin
  truth Places(x, square) <= across + down;
  near in across + down;
  truth Places(x, bridge) = [near, far];
  [near, far] * square = []
end;

pattern SkyscraperPattern;
var x: Digit; upper, lower: Row; left, right: Column; foot, otherFoot, top, otherTop: Cell;
begin truth Places(x, left) = [foot, top]; truth Places(x, right) = [otherFoot, otherTop]; [foot, otherFoot] <= lower end
or
begin truth Places(x, upper) = [foot, top]; truth Places(x, lower) = [otherFoot, otherTop]; [foot, otherFoot] <= left end;

pattern FinnedXWingPattern;
var x: Digit; upper, lower: Row; left, right: Column; fins: Box;
begin truth Places(x, upper) <= left + right; truth Places(x, lower) <= left + right + fins end
or
begin truth Places(x, left) <= upper + lower; truth Places(x, right) <= upper + lower + fins end;

end.
