unit Clues;  { Cages, lines, dots and other rules, the most telling step first. }

uses Common;

{ What one clue or one house says at a glance. }
procedure OneClue;
begin
  first
    CageCombination(1, 1); Innies(1, 1);
    CageCombination(1); ClueFilling(8); CageCombination(4);
    Neighbour; CageCombination
  end
end;

procedure CluesInSight;
begin
  first RequiredDigit(12); CommonRival; ClueFilling(16); Innies(2, 1) end
end;

procedure ShortSums;
begin
  first Innies(2); Leftovers(8) end
end;

procedure ClueAndOneMore;
begin
  first EqualCells(1); ClueAndHouse(6); ClueAndCell(6) end
end;

procedure SeveralClues;
begin
  first Innies(4); ClueAndHouse(16); ClueAndCell(16); TwoClues(8) end
end;

procedure LongerArguments;
begin
  first EqualCells(3); Innies; Sums(6, 12); TwoClues(16) end
end;

procedure LongReasons;
begin
  first
    ClueFilling; RequiredDigit; ClueAndHouse; ClueAndCell; EqualCells; Leftovers; TwoClues; Sums
  end
end;

{ Singles, intersections, subsets and all of the above, until they are stuck. }
procedure WithClues;
begin
  repeat
    first
      Singles; OneClue; Basics; CluesInSight; ShortSums; ClueAndOneMore; SeveralClues; LongerArguments; LongReasons
    end
  until Stuck
end;

procedure ShortWhips;
begin
  first Whip(6); Braid(8); SetEquivalence end
end;

{ Under an assumption: singles, and all that each clue says alone. }
procedure EachClue;
begin
  repeat
    first
      Singles;
      begin sweep Neighbour; sweep CageCombination; sweep ClueFilling end
    end
  until Stuck
end;

{ The same, with sums, intersections and pairs. }
procedure Consequences;
begin
  repeat
    first
      EachClue;
      begin sweep RequiredDigit; sweep Innies(8, 1) end;
      sweep Innies(5);
      sweep CommonRival;
      begin sweep NakedPair; sweep HiddenPair end
    end
  until Stuck
end;

{ One lemma at a time, each followed up before the next is proved. Each procedure may go one assumption deeper. }
procedure ClueLemmas;
begin
  repeat Consequences until not Refute(Consequences)
end;

procedure Cases;
begin
  repeat Consequences until not Refute(ClueLemmas)
end;

procedure NestedCases;
begin
  repeat Consequences until not Refute(Cases)
end;

{ Suppose a candidate, and follow it to a contradiction. Showing that a lesser depth fails would take far longer than
  succeeding at the greatest. }
procedure ClueAssumptions;
begin
  first Refute(Consequences); Refute(NestedCases) end
end;

end.
