program Basics;  { Singles, intersections and subsets, in the order that finishes soonest. }

begin
  repeat
    first
      sweep Single;
      sweep Pointing;
      sweep Claiming;
      for size := 2 to 4 do
        first
          sweep HiddenSubset(size);
          sweep NakedSubset(size)
        end
    end
  until Stuck
end.
