unit Helpers;  { Once you have edited it, any of your scripts can say: uses Helpers; }

procedure Intersections;
begin
  first Pointing; Claiming end
end;

end.
