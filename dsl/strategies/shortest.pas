program Shortest;  { As few steps beyond the basics as it can find, and small ones. Solves any proper puzzle. }

uses Common, Human, Clues;

{ Of two moves that get as far and are as small, the first named wins. A crossing of 0 keeps a chain readable. }
const
  Shapes = [Fish, Skyscraper, TwoStringKite, EmptyRectangle, XYWing, XYZWing, WWing,
    FinnedFish(2..3), SashimiFish(2..3), UniqueRectangle, Bug1];
  Moves  = [Shapes, XChain, XYChain, Aic, GroupedAic(12, 0), AlsXZ, AlsAic(12, 0)];

  { All else that `human` knows. These are asked only when there is no move, so they cost an ordinary puzzle no time. }
  RareMoves = [HiddenRectangle, AvoidableRectangle, UniqueLoop, Bug(2..4), FinnedJellyfish, SashimiJellyfish,
    SueDeCoq, AlsXYWing, DeathBlossom, GroupedAic, AlsAic];
  LargePatterns = [SkLoop, DoubleExocet, JuniorExocet, Tridagon, Msls, FireworkTriple, FireworkQuad, FireworkPair,
    TridagonChain, TridagonNet];
  SmallPatterns = [ExtendedRectangle, BugLite, BrokenWing, BivalueOddagon, KrakenFish(3..4), OddagonChain];

{ The move after which the basics get furthest. }
procedure OneMove;
begin
  best Moves before Basics;
  Basics
end;

{ Two moves deep costs the square, so these choose among fewer. }
procedure SecondMove;
begin
  Basics;
  best [Shapes, Aic, GroupedAic(8, 0)] before Basics;
  Basics
end;

procedure TwoMoves;
begin
  best [Shapes, Aic(6), GroupedAic(4, 0)] before SecondMove;
  SecondMove
end;

begin
  repeat
    Basics; if not Classic then WithClues;
    first
      if Solves(OneMove) then OneMove;
      if Solves(TwoMoves) then TwoMoves;
      OneMove;
      best ForcingChain before Basics;
      best RareMoves before Basics;
      { One large pattern can do the work of dozens of nets. }
      best LargePatterns before Basics;
      best [ForcingNet, Nishio] before Basics;
      best SmallPatterns before Basics;
      Assumptions
    end
  until Stuck
end.
