program Grade;  { The grade that `human` gives, sooner. The default of `rate` and `generate` grades with it. }

uses Common, Human;

{ Explainer rates no Easy or Medium puzzle above these bounds, so a search for one can give up early.
  A puzzle that is stuck here needs Human's last two procedures, so it is Extreme without running them. }
grades Easy <= 2.3, Medium <= 4.0, Hard, Expert, Fiendish, Extreme;

{ All the steps of Human's Houses at once. In any order, they and the singles end in the same position. }
procedure AllHouses;
begin
  first
    sweep Pointing;
    sweep Claiming;
    for size := 2 to 3 do
      first sweep NakedSubset(size); sweep HiddenSubset(size) end
  end
end;

begin
  repeat
    Singles as Easy;
    first
      AllHouses  as Medium;
      Shapes     as Hard;
      Chains     as Expert;
      Nets       as Fiendish
    end
  until Stuck
end.
