program Human;  { Solves any proper puzzle, always by the step that a person would find first. }

uses Common, Clues;

grades Easy, Medium, Hard, Expert, Fiendish, Extreme;

{ Needs no pencil marks, or only those of one clue. }
procedure Scan;
begin
  first FullHouse; HiddenSingle; NakedSingle; OneClue end
end;

{ Looks at one house, or at two that cross. }
procedure Houses;
begin
  first
    Pointing; Claiming; CluesInSight;
    LockedPair; NakedPair; HiddenPair; ShortSums;
    LockedTriple; NakedTriple; HiddenTriple; ClueAndOneMore
  end
end;

{ The shapes that players learn by sight. }
procedure Shapes;
begin
  first
    XWing; Skyscraper; TwoStringKite; XYWing; SeveralClues;
    UniqueRectangle1; Bug1;
    Swordfish; XYZWing; WWing; EmptyRectangle; TurbotFish; RemotePair;
    UniqueRectangle(2..6); HiddenRectangle;
    FinnedXWing; SashimiXWing;
    NakedQuad; HiddenQuad; Jellyfish; LongerArguments
  end
end;

{ Larger patterns, then chains, the short before the long. }
procedure Chains;
begin
  first
    FinnedSwordfish; SashimiSwordfish; LargeSubset;
    SimpleColors; UniqueLoop; Bug(2..4); AvoidableRectangle;
    XChain; XYChain; SueDeCoq;
    for links in [4, 8] do
      first Aic(links); GroupedAic(links); AlsXZ end;
    Aic; GroupedAic;
    FinnedJellyfish; SashimiJellyfish; LongReasons
  end
end;

{ Chains through almost locked sets, and chains that branch. }
procedure Nets;
begin
  first
    AlsXYWing; AlsAic; DeathBlossom;
    Nishio; ForcingChain; ForcingNet; if not Classic then ShortWhips
  end
end;

{ What experts look for in the hardest puzzles: large patterns, small ones, then chains from guardians. }
procedure Patterns;
begin
  first
    SkLoop; DoubleExocet; JuniorExocet; Tridagon; Msls;
    FireworkTriple; FireworkQuad; FireworkPair;
    ExtendedRectangle; BugLite; BrokenWing; BivalueOddagon;
    TridagonChain; KrakenFish(3..4); OddagonChain; TridagonNet
  end
end;

{ Under an assumption: one lemma at a time, each followed up before the next is proved. }
procedure Lemmas;
begin
  repeat Basics until not Refute(Singles)
end;

{ OneDeep tells quickly whether lemmas can refute anything. }
procedure Nested;
begin
  if Finds(assume(OneDeep)) then Refute(Lemmas)
end;

procedure NestedLemmas;
begin
  repeat Lemmas until not Nested
end;

{ Suppose a candidate, and follow it to a contradiction. }
procedure Assumptions;
begin
  if Classic then first Refute(Basics); Nested; Refute(NestedLemmas) end else ClueAssumptions
end;

begin
  repeat
    first
      Scan         as Easy;
      Houses       as Medium;
      Shapes       as Hard;
      Chains       as Expert;
      Nets         as Fiendish;
      Patterns     as Extreme;
      Assumptions  as Extreme
    end
  until Stuck
end.
