program Qqwing;  { The grades that qqwing gives. }

{ A puzzle gets the grade of its hardest step, and Expert if these steps do not finish it. }
grades Simple, Easy, Intermediate, Expert;

begin
  repeat
    first
      sweep NakedSingle   as Simple;
      sweep HiddenSingle  as Easy;
      first
        sweep Pointing;
        sweep Claiming;
        sweep NakedPair;
        sweep HiddenPair
      end as Intermediate
    end
  until Stuck
end.
