// Proves every shipped puzzle again.

#include "model/base/json.h"
#include "model/core/game_adapter.h"
#include "model/core/objective.h"
#include "model/games/evopawness/evopawness.h"
#include "model/games/evopawness/puzzles/finder.h"
#include "tests/support/puzzles.h"

#include <set>

namespace puzzles_test {

using namespace tf;
using namespace tf::test;

namespace {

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
        QCOMPARE(sha1Of(meanings), "299f14003a6876062dc6ba714d4763c0a050659b");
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

private:
    QList<Puzzle> m_wins = puzzlesOf("evopawness");
};

QTEST_GUILESS_MAIN(PuzzlesTest)

} // namespace puzzles_test

#include "puzzles_test.moc"
