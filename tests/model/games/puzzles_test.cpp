// Proves every shipped puzzle again, and checks the provers against searches that prune nothing.

#include "model/base/json.h"
#include "model/core/game_adapter.h"
#include "model/core/objective.h"
#include "model/games/battleship/battleship.h"
#include "model/games/battleship/bots/fleet_search.h"
#include "model/games/battleship/puzzles/deduction.h"
#include "model/games/battleship/puzzles/reasoner.h"
#include "model/games/battleship/rules/notation.h"
#include "model/games/battleship/rules/place.h"
#include "model/games/battleship/rules/shuffle.h"
#include "model/games/catalog.h"
#include "model/games/evopawness/evopawness.h"
#include "model/games/evopawness/puzzles/finder.h"
#include "model/games/evopawness/rules/action_applier.h"
#include "model/storage/puzzle_file.h"
#include "tests/support/matches.h"

#include <QCryptographicHash>

#include <set>

namespace puzzles_test {

using namespace tf;
using namespace tf::test;

namespace {

QList<Puzzle> puzzlesOf(const QString &game)
{
    return shippedPuzzles(**builtInGames().find(game));
}

std::shared_ptr<const SeatView> firstView(const Puzzle &puzzle)
{
    return Start::read(*puzzle.game, puzzle.rules, puzzle.start)
        ->deal(0)
        ->view(Viewer::atSeat(puzzle.seat()));
}

bool winsPlainly(const evopawness::Board &board, const evopawness::Rules &rules, int actions)
{
    return !board.isOver(rules)
           && std::ranges::any_of(board.legalActions(rules), [&](evopawness::Action action) {
                  const evopawness::Board next = boardAfter(board, rules, action);
                  if (next.isOver(rules) || actions == 1)
                      return next.hasLost(next.toMove());
                  return std::ranges::all_of(
                      next.legalActions(rules), [&](evopawness::Action defence) {
                          return winsPlainly(boardAfter(next, rules, defence), rules, actions - 1);
                      });
              });
}

/// Whether the seat to move, which is `lead` evolved pieces up, can get ahead for good or win.
bool capturesPlainly(const evopawness::Board &board, const evopawness::Rules &rules, int actions,
                     int lead)
{
    using namespace evopawness;
    const auto kills = [](const Board &before, Action action) {
        const Piece *victim =
            action.type == Action::Type::Attack ? before.pieceAt(action.to) : nullptr;
        return int(victim && isEvolved(*victim)
                   && victim->figures.hp <= before.pieceAt(action.from)->figures.atk);
    };
    return !board.isOver(rules)
           && std::ranges::any_of(board.legalActions(rules), [&](Action action) {
                  const Board next = boardAfter(board, rules, action);
                  if (next.isOver(rules))
                      return next.hasLost(next.toMove());
                  const int ahead = lead + kills(board, action);
                  const ActionList answers = next.legalActions(rules);
                  const auto staysAhead = [&](Action answer) {
                      return ahead > kills(next, answer)
                             && !boardAfter(next, rules, answer).hasLost(board.toMove());
                  };
                  const auto stillGetsAhead = [&](Action answer) {
                      return capturesPlainly(boardAfter(next, rules, answer), rules, actions - 1,
                                             ahead - kills(next, answer));
                  };
                  return std::ranges::all_of(answers, staysAhead)
                         || (actions > 1 && std::ranges::all_of(answers, stillGetsAhead));
              });
}

QList<Puzzle> sampleOf(QList<Puzzle> puzzles, qsizetype count, Seed seed)
{
    Random(seed).shuffle(puzzles);
    return puzzles.mid(0, count);
}

QString digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

/// Where its things are, the same for every mirror image.
QList<std::array<int, 3>> shapeOf(const Puzzle &puzzle)
{
    const QJsonValue view = puzzle.start["view"];
    const int far = puzzle.rules.toJson().value("width").toInt(evopawness::boardSize) - 1;
    std::vector<QList<std::array<int, 3>>> images(8);
    for (const auto &[list, place, kind] :
         {std::array{"pieces", "square", "kind"}, std::array{"shots", "cell", "result"}}) {
        for (const QJsonValueConstRef item : view[list].toArray()) {
            const QString name = item.toObject()[place].toString();
            const QPoint cell(name[0].unicode() - u'a', name.mid(1).toInt() - 1);
            for (int image = 0; image < 8; ++image) {
                const QPoint turned = image & 4 ? cell.transposed() : cell;
                images[image] << std::array{image & 1 ? far - turned.x() : turned.x(),
                                            image & 2 ? far - turned.y() : turned.y(),
                                            int(qHash(item.toObject()[kind].toString()))};
            }
        }
    }
    std::ranges::for_each(images, std::ranges::sort);
    return *std::min_element(images.begin(), images.end());
}

std::vector<battleship::Layout> layoutsGiving(const QList<battleship::Shot> &shots,
                                              std::vector<battleship::Layout> layouts,
                                              const battleship::Rules &rules)
{
    std::erase_if(layouts, [&](const battleship::Layout &layout) {
        battleship::Sea sea{layout};
        return std::ranges::any_of(shots, [&](const battleship::Shot &shot) {
            return sea.receive(shot.cell, rules) != shot;
        });
    });
    return layouts;
}

} // namespace

class PuzzlesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPuzzleIsProven()
    {
        for (const Game &game : builtInGames().games) {
            for (const Puzzle &puzzle : shippedPuzzles(game)) {
                VERIFY_OK(game.schema.check(puzzle.rules));
                VERIFY_OK(puzzle.prove());
            }
        }
    }

    void noRollOfTheRunesChangesASolution()
    {
        for (Puzzle puzzle : sampleOf(m_wins, 40, 2)) {
            for (puzzle.seed = 1; puzzle.seed <= 3 && puzzle.in < 4; ++puzzle.seed)
                VERIFY_OK(puzzle.prove());
        }
    }

    void theReleasedIdsKeepTheirMeaning()
    {
        QByteArray meanings;
        for (const Puzzle &puzzle : m_wins.first(220)) {
            const QJsonObject line = *parseJsonObject(encodePuzzle(puzzle));
            meanings += jsonText(QJsonArray{line["id"], line["goal"], line["in"], line["rating"],
                                            line["idea"], line["solution"], line["start"],
                                            line["rules"]["kingStep"], line["rules"]["runes"]});
        }
        QCOMPARE(digestOf(meanings), "299f14003a6876062dc6ba714d4763c0a050659b");
    }

    void eachHasAnIdAndThemesAndTellsOfOtherRules()
    {
        QSet<QString> ids;
        for (const Puzzle &puzzle : shippedPuzzles(builtInGames())) {
            QVERIFY(!puzzle.puzzler().ideaName(puzzle).isEmpty() && !ids.contains(puzzle.id));
            ids << puzzle.id;
        }
        const Game &game = *m_wins.first().game;
        QMap<QString, int> themes;
        QMap<QString, int> goals;
        qsizetype usual = 0;
        for (const Puzzle &puzzle : std::as_const(m_wins)) {
            QCOMPARE(puzzle.themes.value(0), puzzle.idea);
            for (const QString &theme : puzzle.themes)
                ++themes[theme];
            ++goals[puzzle.goal];
            const bool isUsual = puzzle.rules == game.schema.defaults();
            const QString variation = game.puzzler->variation(puzzle);
            usual += int(isUsual);
            QCOMPARE(variation.isEmpty(), isUsual);
            QCOMPARE(variation.contains("kings have STEP 3"),
                     puzzle.rules.integer("kingStep") == 3);
        }
        QVERIFY(4 * usual > 3 * m_wins.size());
        QVERIFY(goals.size() == 4 && std::ranges::min(goals) >= 150);
        QVERIFY(std::ranges::count_if(themes, [](int count) { return count >= 30; }) >= 12);
        for (const Idea &idea : game.coach->ideas())
            themes.remove(idea.id);
        QCOMPARE(themes.keys(), QStringList());
    }

    void aCompactLineLosesNothing()
    {
        for (const Puzzle &puzzle : sampleOf(shippedPuzzles(builtInGames()), 200, 3)) {
            const auto again = decodePuzzle(encodeCompactPuzzle(puzzle), *puzzle.game);
            VERIFY_OK(again);
            QCOMPARE(encodePuzzle(*again), encodePuzzle(puzzle));
        }
    }

    void moreAreFoundThatAreLikeNoKnownOne()
    {
        const Game &game = *m_wins.first().game;
        const auto findMore = [&](const QList<Puzzle> &known) {
            return game.puzzler->findMore(game, known, 4, 1, [](int, int) {});
        };
        // The same games are searched again.
        const QList<Puzzle> all = findMore(findMore({}));
        std::set<QList<std::array<int, 3>>> shapes;
        for (const Puzzle &puzzle : all) {
            VERIFY_OK(puzzle.prove());
            shapes.insert(shapeOf(puzzle));
        }
        QCOMPARE(shapes.size(), 8U);
    }

    void thereAreEnoughAndNoTwoAreAlike()
    {
        const QList<Puzzle> wins = puzzlesOf("evopawness");
        QVERIFY(wins.size() >= 2000 && puzzlesOf("battleship").size() >= 60);
        QVERIFY(4 * std::ranges::count_if(wins, [](const Puzzle &puzzle) { return puzzle.in >= 3; })
                >= wins.size());
        std::set<QList<std::array<int, 3>>> shapes;
        for (const Puzzle &puzzle : wins + puzzlesOf("battleship"))
            QVERIFY2(shapes.insert(shapeOf(puzzle)).second, qPrintable(puzzle.id));

        QSet<QString> ideas;
        for (const Puzzle &scenario : puzzlesOf("betelgeuse"))
            ideas << scenario.idea;
        QVERIFY(ideas.size() >= 12 && ideas.size() == puzzlesOf("betelgeuse").size());
    }

    void aFalsePuzzleIsNotProven()
    {
        Puzzle win = *std::ranges::find(std::as_const(m_wins), 2, &Puzzle::in);
        ++win.in;
        VERIFY_REFUSED(win.prove(), "quickest forced win is not in 3");

        const Puzzle longest = *std::ranges::find_if(std::as_const(m_wins), [](const Puzzle &each) {
            return each.in == 4 && each.rules.choice("runes") == "off";
        });
        win = longest;
        win.rules = longest.game->schema.defaults();
        VERIFY_REFUSED(win.prove(), "a random rune could change");

        Puzzle defence = *std::ranges::find(std::as_const(m_wins), "defend", &Puzzle::goal);
        QStringList others = *firstView(defence)->actions();
        others.removeOne(defence.solution.first());
        defence.solution = {others.first()};
        VERIFY_REFUSED(defence.prove(), " answers ");

        Puzzle sea = puzzlesOf("battleship").first();
        QJsonObject view = sea.start["view"].toObject();
        view["shots"] = QJsonArray();
        sea.start["view"] = view;
        VERIFY_REFUSED(sea.prove(), "is no certain hit");

        Puzzle scenario = puzzlesOf("betelgeuse").first();
        scenario.solution.removeLast();
        VERIFY_REFUSED(scenario.prove(), "stops short");
    }

    void noScenarioIsWonByWaiting()
    {
        for (const Puzzle &puzzle : puzzlesOf("betelgeuse")) {
            const auto position =
                Start::read(*puzzle.game, puzzle.rules, puzzle.start)->deal(puzzle.seed);
            while (!position->outcome()) {
                const int mover = position->player();
                VERIFY_OK(position->play(mover == puzzle.seat()
                                             ? "end"
                                             : Objective::ofPuzzle(puzzle).reply(
                                                   *position->view(Viewer::atSeat(mover)), 0)));
            }
            QVERIFY2(position->outcome()->winner() != puzzle.seat(), qPrintable(puzzle.id));
        }
    }

    void theSolverAgreesWithASearchThatPrunesNothing()
    {
        Random random(1);
        int won = 0;
        for (const Puzzle &puzzle : m_wins.first(220)) {
            const auto view = firstView(puzzle);
            auto [rules, board] = ViewOf<evopawness::EvoPawness>::unwrap(*view);
            for (int ply = 0; ply < 3 && !board.isOver(rules); ++ply) {
                const int actions = std::min(puzzle.in, 3);
                const bool isWon = winsPlainly(board, rules, actions);
                QCOMPARE(evopawness::Solver(rules).quickestWin(board, actions).has_value(), isWon);
                won += isWon ? 1 : 0;
                board = boardAfter(board, rules, random.pick(board.legalActions(rules)));
            }
        }
        QVERIFY(won > 100);
    }

    void soDoesItsHuntForAPiece()
    {
        Random random(1);
        QList<Puzzle> captures = m_wins;
        captures.removeIf([](const Puzzle &puzzle) { return puzzle.goal != "capture"; });
        int won = 0;
        for (const Puzzle &puzzle : sampleOf(captures, 100, 4)) {
            auto [rules, board, goal, in] = *evopawness::problemOf(puzzle);
            for (int ply = 0; ply < 3 && !board.isOver(rules); ++ply) {
                const bool isWon = capturesPlainly(board, rules, 2, 0);
                evopawness::Solver solver(rules, board, board.toMove());
                QCOMPARE(solver.quickestWin(board, 2).has_value(), isWon);
                won += int(isWon);
                board = boardAfter(board, rules, random.pick(board.legalActions(rules)));
            }
        }
        QVERIFY(won > 80 && won < 280);
    }

    void everyWrongFirstActionIsRefuted()
    {
        for (const Puzzle &puzzle : sampleOf(m_wins, 16, 5)) {
            const auto start = Start::read(*puzzle.game, puzzle.rules, puzzle.start);
            for (const QString &action : firstView(puzzle)->actions().value_or(QStringList())) {
                const auto position = start->deal(0);
                VERIFY_OK(position->play(action.toLower()));
                const Verdict verdict = puzzle.puzzler().judge(
                    puzzle, *position->view(Viewer::atSeat(puzzle.seat())), 1, position->outcome());
                QCOMPARE(verdict.state == Verdict::State::Failed,
                         action != puzzle.solution.first());
                QVERIFY(!verdict.why.isEmpty() && !verdict.why.contains(u'%'));
            }
        }
    }

    void aSeaThatIsMadeOnDemandNeedsNoGuess()
    {
        const Game &game = **builtInGames().find("battleship");
        QByteArray seas;
        int lastRating = 0;
        for (const Difficulty &difficulty : game.puzzler->difficulties()) {
            QVERIFY(std::exchange(lastRating, difficulty.rating) < difficulty.rating);
            for (Seed seed = 1; seed <= 8; ++seed) {
                const auto puzzle = composePuzzle(game, difficulty.puzzleId(seed));
                VERIFY_OK(puzzle);
                VERIFY_OK(puzzle->prove());
                seas += jsonText(puzzle->start["view"]["shots"]);
            }
        }
        // People have shared these ids.
        QCOMPARE(digestOf(seas), "fe9e3e123ee5f880babc8df9db4a8741b9070537");
    }

    void anIdIsReadAsPeopleTypeIt()
    {
        const auto idOf = [this](const QString &typed) {
            const auto puzzle = findPuzzle(builtInGames(), m_wins, typed);
            return puzzle ? puzzle->id : puzzle.error().message;
        };
        for (const char *typed : {"easy-12", " Easy 12\n", "EASY–012", "easy12"})
            QCOMPARE(idOf(typed), "easy-12");
        QCOMPARE(idOf(" E042 "), "e042");
        for (const char *typed : {"", "easy", "easy-0", "easy-1234567", "gentle-3", "e0"})
            VERIFY_CONTAINS(idOf(typed), "no puzzle has the id");
    }

    void theReasonerSolvesOnlyWhatHasOneAnswer()
    {
        using namespace battleship;
        Random random(1);
        int solved = 0;
        for (const Touching touching : {Touching::Allowed, Touching::Corners, Touching::Never}) {
            const Rules rules{5, 4, {3, 2, 2}, touching, false};
            const std::vector<Layout> all = allLayouts(rules);
            for (int trial = 0; trial < 60; ++trial) {
                Sea sea{shuffledFleet(rules, random)};
                std::vector<Cell> cells = cellsOf(rules);
                random.shuffle(cells);
                for (const Cell cell : std::span(cells).first(random.between(8, 15)))
                    sea.receive(cell, rules);
                if (!suppositionsToSolve(rules, sea.shots, 5))
                    continue;
                ++solved;
                for (const Layout &layout : layoutsGiving(sea.shots, all, rules)) {
                    Sea other{layout};
                    for (const Cell cell : cellsLeft(sea))
                        QVERIFY(other.receive(cell, rules).answer != Answer::Miss);
                }
            }
        }
        QVERIFY(solved > 30 && solved < 170);
    }

    void aMissIsShownAFleetThatFitsEveryAnswer()
    {
        using namespace battleship;
        const Puzzle puzzle = *composePuzzle(**builtInGames().find("battleship"), "medium-1");
        const auto position = Start::read(*puzzle.game, puzzle.rules, puzzle.start)->deal(0);
        VERIFY_OK(position->play("b1"));
        const auto view = position->view(Viewer::atSeat(0));
        const Verdict verdict = puzzle.puzzler().judge(puzzle, *view, 1, {});
        VERIFY_CONTAINS(verdict.why, "Your shot misses this fleet");

        Layout fleet;
        for (const Mark &mark : verdict.marks.mid(1)) {
            const Cell first = Place::numbered(*mark.from).cell;
            const Cell span = Place::numbered(mark.place).cell - first;
            fleet.push_back({first, span.manhattanLength() + 1, span.y() > 0});
        }
        const View &seen = ViewOf<Battleship>::unwrap(*view);
        VERIFY_OK(checkLayout(fleet, seen.rules));
        QCOMPARE(layoutsGiving(seen.seas[1].shots, {fleet}, seen.rules).size(), 1U);
    }

    void theFleetSearchAgreesWithAListOfAllFleets()
    {
        using namespace battleship;
        Random random(1);
        int impossible = 0;
        for (const Touching touching : {Touching::Allowed, Touching::Corners, Touching::Never}) {
            for (int trial = 0; trial < 150; ++trial) {
                const Rules rules{4, 5, {3, 2, 2}, touching, trial % 2 == 0};
                Sea sea{shuffledFleet(rules, random)};
                std::vector<Cell> cells = cellsOf(rules);
                random.shuffle(cells);
                for (const Cell cell : std::span(cells).first(random.between(4, 15)))
                    sea.receive(cell, rules);
                sea.shots << Shot{cells.back(), random.chance(0.5) ? Answer::Miss : Answer::Hit};

                const auto fitting = layoutsGiving(sea.shots, allLayouts(rules), rules);
                for (const auto search : {findFleet, drawFleet}) {
                    const FleetSearch found = search(Knowledge(rules, sea.shots), random);
                    QCOMPARE(found.isImpossible(), fitting.empty());
                    QVERIFY(!found.layout || std::ranges::count(fitting, *found.layout) == 1);
                }
                impossible += fitting.empty() ? 1 : 0;
            }
        }
        QVERIFY(impossible > 40);
    }

    void everyFleetIsDrawnEquallyOften()
    {
        using namespace battleship;
        const Rules rules{4, 4, {3, 2}, Touching::Corners};
        const QList<Shot> shots{{{1, 0}, Answer::Hit}, {{2, 2}, Answer::Miss}};
        const auto fitting = layoutsGiving(shots, allLayouts(rules), rules);
        constexpr int each = 400;
        QMap<QString, int> counts;
        Random random(1);
        for (std::size_t draw = 0; draw < each * fitting.size(); ++draw)
            ++counts[placingText(*drawFleet(Knowledge(rules, shots), random).layout)];
        QCOMPARE(counts.size(), std::ssize(fitting));
        for (const int count : std::as_const(counts))
            QVERIFY(std::abs(count - each) < 80);
    }

    void aMissIsExplained()
    {
        using namespace battleship;
        const Knowledge known({4, 2, {4, 1}, Touching::Allowed},
                              {{{0, 1}, Answer::Miss}, {{1, 1}, Answer::Hit}});
        QCOMPARE(whyItIsWater(known, {3, 1}),
                 "A ship on d2 would leave no ship to explain the hit on b2.");
    }

private:
    QList<Puzzle> m_wins = puzzlesOf("evopawness");
};

QTEST_GUILESS_MAIN(PuzzlesTest)

} // namespace puzzles_test

#include "puzzles_test.moc"
