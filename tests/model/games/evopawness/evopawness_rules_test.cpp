#include "model/base/json.h"
#include "model/core/game_adapter.h"
#include "model/games/evopawness/evopawness.h"
#include "model/games/evopawness/rules/notation.h"
#include "model/games/evopawness/rules/perft.h"
#include "model/games/evopawness/rules/refusal.h"
#include "tests/support/matches.h"

namespace evopawness_rules_test {

using namespace tf;
using namespace tf::evopawness;
using namespace tf::test;

namespace {

Setup setupOfVector(const QJsonObject &vector)
{
    return setupOf("evopawness", vector["rules"].toObject(), 0, vector["preset"].toString());
}

View viewOf(const Match &match)
{
    return ViewOf<EvoPawness>::unwrap(*match.view(Viewer::spectator()));
}

QString arrayOf(const Board &board)
{
    QStringList squares;
    for (const Piece &piece : board.army(white))
        squares << squareName(piece.square);
    return squares.join(u' ');
}

QByteArrayList unordered(const QJsonValue &list)
{
    QByteArrayList items;
    for (const auto &item : list.toArray()) {
        QJsonObject object = item.toObject();
        object.remove("healsTo");
        object.remove("id");
        items << jsonText(object);
    }
    std::ranges::sort(items);
    return items;
}

void addVectorRows(const QString &file)
{
    QTest::addColumn<QJsonObject>("vector");
    int line = 0;
    for (const QJsonObject &vector : readJsonLines(file))
        QTest::addRow("line %d", ++line) << vector;
}

ActionList everyWritableActionFrom(Square from)
{
    ActionList actions{Action::activate(from)};
    for (const Kind kind : evolvedKinds)
        actions << Action::evolve(from, kind);
    for (int to = 0; to < squareCount; ++to)
        actions << Action::move(from, Square(to)) << Action::attack(from, Square(to));
    return actions;
}

} // namespace

class EvoPawnessRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void reproducesGames_data() { addVectorRows("evopawness-games.jsonl"); }
    void reproducesGames()
    {
        QFETCH(const QJsonObject, vector);
        Match match(setupOfVector(vector));
        for (const QString &action : vector["actions"].toString().split(u' ')) {
            QCOMPARE(match.view(Viewer::spectator())->actions()->size(),
                     vector["legalCounts"][match.cursor()].toInt());
            VERIFY_OK(match.play(action));
        }
        QVERIFY(match.outcome());
        QCOMPARE(valueOrNull(match.outcome()->winner()), vector["winner"]);
        const QJsonObject view = viewJson(match);
        for (const char *key : {"turn", "quiet", "mana"})
            QCOMPARE(view[key], vector["final"][key]);
        for (const char *key : {"pieces", "runes"})
            QCOMPARE(unordered(view[key]), unordered(vector["final"][key]));
    }

    void reproducesCounts_data() { addVectorRows("evopawness-perft.jsonl"); }
    void reproducesCounts()
    {
        QFETCH(const QJsonObject, vector);
        const View view = viewOf(matchAfter(setupOfVector(vector), vector["after"].toString()));
        int depth = 0;
        for (const auto &count : vector["counts"].toArray())
            QCOMPARE(perft(view.board, view.rules, ++depth), quint64(count.toInteger()));
    }

    void explainsRefusals_data()
    {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *action, const char *cause) {
            QTest::newRow(action) << action << cause;
        };
        row("hello", "'hello' is not an action");
        row("j8+", "there is no square j8");
        row("a8-a10", "there is no square a10");
        row("b8+", "no piece on b8");
        row("a2-a3", "White's, and it is Black's turn");
        row("a8+", "already active");
        row("c8-c7", "must be activated first");
        row("a8-a6", "does not reach a6");
        row("a8-c8", "c8 is occupied");
        row("a8xc8", "no enemy on c8");
        row("e9-d9", "the king never moves");
        row("a8=Q", "a soldier cannot become a queen");
        row("a8=K", "N, R, B or Q");
        row("a8=N", "it takes 5 mana, and Black has 3");
        row("pass", "only when no other action is legal");
    }

    void explainsRefusals()
    {
        QFETCH(QString, action);
        QFETCH(QString, cause);
        VERIFY_REFUSED(matchAfter(setupOf("evopawness"), "a8+ a2+").play(action), cause);
    }

    void refusesExactlyTheActionsThatAreNotListed()
    {
        Match match(setupOf("evopawness", {}, 3, "rebalanced"));
        for (Random random(3); match.toMove(); playRandomly(match, random, 9)) {
            const auto [rules, board] = viewOf(match);
            const ActionList legal = board.legalActions(rules);
            for (int from = 0; from < squareCount; ++from) {
                for (const Action action : everyWritableActionFrom(Square(from)))
                    QCOMPARE(bool(checkAction(board, rules, action)), legal.contains(action));
            }
        }
    }

    void randomRunesLandOnEverySquareOfTheirRanks()
    {
        QSet<QString> squares;
        QSet<int> bonuses;
        for (Seed seed = 0; seed < 400; ++seed) {
            const Match match = matchAfter(setupOf("evopawness", {{"runePeriod", 2}}, seed), "a8+");
            QList<Square> landed;
            for (const Event &event :
                 EventsOf<EvoPawness>::unwrap(*match.lastEntry()->played.events)) {
                if (event.type != Event::Type::Collected)
                    continue;
                const std::array<Figures, 3> raised{{{5, 1, 1}, {3, 3, 1}, {3, 1, 2}}};
                QVERIFY(event.after.figures == raised.at(std::size_t(event.bonus)));
                bonuses << int(event.bonus);
                landed << event.after.square;
            }
            for (const Rune &rune : viewOf(match).board.runes) {
                QVERIFY(rune.bonus == Bonus::Unknown);
                if (rune.square != Square::None)
                    landed << rune.square;
            }
            std::ranges::sort(landed);
            QCOMPARE(landed.size(), 2);
            QVERIFY(rankOf(landed[0]) >= 1 && rankOf(landed[0]) <= 3);
            QVERIFY(rankOf(landed[1]) >= 5 && rankOf(landed[1]) <= 7);
            squares << squareName(landed[0]) << squareName(landed[1]);
        }
        QCOMPARE(squares.size(), 54);
        QCOMPARE(bonuses.size(), 3);
    }

    void aShuffledArrayIsMirroredAndOneOfHundreds()
    {
        const Rules rules = Rules::from(*Rules::schema().preset("shuffled"));
        QSet<QString> arrays;
        for (Seed seed = 0; seed < 10'000; ++seed) {
            const Board board = Board::initial(rules, seed);
            for (int index = 0; index < piecesPerSeat; ++index) {
                const Square square = board.army(white)[index].square;
                QCOMPARE(board.army(black)[index].square,
                         squareAt(fileOf(square), boardSize - 1 - rankOf(square)));
            }
            arrays << arrayOf(board);
        }
        QCOMPARE(arrays.size(), 630);
    }

    /// Saves replay through it.
    void aSeedAlwaysDealsTheSameArray()
    {
        const auto dealt = [](const QString &preset, Seed seed) {
            return arrayOf(viewOf(Match(setupOf("evopawness", {}, seed, preset))).board);
        };
        QCOMPARE(dealt("shuffled", 1), "c1 b2 d2 f2 g2 i2");
        QCOMPARE(dealt("shuffled", 2), "f1 a2 b2 c2 d2 h2");
        for (const QString preset : {"original", "rebalanced"})
            QCOMPARE(dealt(preset, 2), "e1 a2 c2 e2 g2 i2");
    }

    void blacksExtraManaStopsAtTheMaximum()
    {
        const auto manaWith = [](int extra) {
            const Board board = viewOf(Match(setupOf("evopawness", {{"manaBlack", extra}}))).board;
            return QList<int>{board.mana[black], board.mana[white]};
        };
        QCOMPARE(manaWith(2), QList({7, 5}));
        QCOMPARE(manaWith(99), QList({10, 5}));
    }

    void aWinOnTheLastTurnIsNoDraw()
    {
        const Setup setup =
            setupOf("evopawness",
                    {{"soldierStep", 8}, {"soldierAtk", 15}, {"turnLimit", 3}, {"runes", "off"}});
        QCOMPARE(matchAfter(setup, "e8+ a2+ e8xe1").outcome()->winner(), black);
        QCOMPARE(matchAfter(setup, "e8+ a2+ e8xe2").outcome()->winner(), std::nullopt);
    }
};

QTEST_GUILESS_MAIN(EvoPawnessRulesTest)

} // namespace evopawness_rules_test

#include "evopawness_rules_test.moc"
