program HoDoKu;  { The grades that HoDoKu gives. }

uses Common;

{ Always take the first technique on HoDoKu's list that applies, and add up the scores.
  The grade is that of the sum or that of the hardest technique, whichever is higher. }
rating sum;
grades Easy <= 800, Medium <= 1000, Hard <= 1600, Unfair <= 1800, Extreme;

{ Naked singles score the same in any order, so they can be swept. A hidden single may turn the next one
  into a cheaper naked single, so those go one at a time. }
procedure Placements;
begin
  first
    sweep FullHouse   rated 4;
    sweep NakedSingle rated 4;
    HiddenSingle      rated 14
  end
end;

procedure Houses;
begin
  first
    LockedPair   rated 40;
    LockedTriple rated 60;
    Pointing     rated 50;
    Claiming     rated 50;
    NakedPair    rated 60;
    NakedTriple  rated 80;
    HiddenPair   rated 70;
    HiddenTriple rated 100
  end
end;

procedure Patterns;
begin
  first
    NakedQuad          rated 120;
    HiddenQuad         rated 150;
    XWing              rated 140;
    Swordfish          rated 150;
    Jellyfish          rated 160;
    best RemotePair    rated 110;
    Bug(1)             rated 100;
    Skyscraper         rated 130;
    TwoStringKite      rated 150;
    TurbotFish         rated 120;
    EmptyRectangle     rated 120;
    WWing              rated 150;
    XYWing             rated 160;
    XYZWing            rated 180;
    UniqueRectangle    rated 100;
    HiddenRectangle    rated 100;
    AvoidableRectangle rated 100;
    FinnedXWing        rated 130;
    SashimiXWing       rated 150
  end
end;

procedure LargePatterns;
begin
  first
    FinnedSwordfish  rated 200;
    SashimiSwordfish rated 240;
    FinnedJellyfish  rated 250;
    SashimiJellyfish rated 260;
    SueDeCoq         rated 250
  end
end;

procedure Colors;
begin
  first
    SimpleColors rated 150;
    MultiColors  rated 200
  end
end;

{ Of all chains of a kind, the one that removes most. }
procedure Chains;
begin
  first
    best XChain     rated 260;
    best XYChain    rated 260;
    best Aic        rated 280;
    best GroupedAic rated 300
  end
end;

procedure AlmostLockedSets;
begin
  first
    AlsXZ     rated 300;
    AlsXYWing rated 320;
    AlsChain  rated 340
  end
end;

procedure FrankenFishes;
begin
  first
    FrankenXWing           rated 300;
    FrankenSwordfish       rated 350;
    FinnedFrankenXWing     rated 390;
    FinnedFrankenSwordfish rated 410
  end
end;

{ Where HoDoKu guesses, we suppose a candidate and follow it to a contradiction. }
procedure Assumptions;
begin
  first assume(Basics); assume(OneDeep); assume(TwoDeep) end
end;

procedure LastResorts;
begin
  first
    ForcingChain rated 500;
    ForcingNet   rated 700;
    Assumptions  rated 10000
  end
end;

begin
  repeat
    first
      Placements       as Easy;
      Houses           as Medium;
      Patterns         as Hard;
      LargePatterns    as Unfair;
      Colors           as Hard;
      Chains           as Unfair;
      AlmostLockedSets as Unfair;
      FrankenFishes    as Unfair;
      LastResorts      as Extreme
    end
  until Stuck
end.
