// The same seeds give the same games on every system. The tests also run under Wine and on ARM.

#include "model/base/json.h"
#include "model/games/catalog.h"
#include "model/storage/files.h"
#include "tests/support/matches.h"

#include <QCryptographicHash>

namespace same_games_test {

using namespace tf;
using namespace tf::test;

/// The levels take an action each in turn. An estimate or a count of nodes shows a difference that
/// is too small to have changed an action yet.
void playInto(QCryptographicHash &hash, Match match)
{
    constexpr int mostActions = 300;
    for (Random seeds(match.setup().seed); match.toMove() && match.cursor() < mostActions;) {
        // Each seat gets each level, even when they act alternately.
        const int count = match.cursor() + match.cursor() / int(allLevels.size());
        const auto decision = match.view(Viewer::atSeat(*match.toMove()))
                                  ->think({.level = allLevels.at(count % allLevels.size()),
                                           .nodes = 20'000,
                                           .seed = seeds.next()});
        hash.addData(jsonText(
            QJsonArray{decision.action, decision.nodes, QString::number(decision.value, 'f', 6)}));
        VERIFY_OK(match.play(decision.action));
    }
    hash.addData(jsonText(viewJson(match)));
}

class SameGamesTest : public QObject
{
    Q_OBJECT

private slots:
    void theBotsPlayAsTheyDoEverywhere_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("preset");
        for (const Game &game : builtInGames().games) {
            for (const Preset &preset : game.schema.presets)
                QTest::newRow(qPrintable(game.id + u' ' + preset.id)) << game.id << preset.id;
        }
    }

    /// A change to a bot changes these. Then put the new ones in the file.
    void theBotsPlayAsTheyDoEverywhere()
    {
        QFETCH(QString, game);
        QFETCH(QString, preset);
        const QJsonObject expected = *parseJsonObject(*readFile(TEST_DATA "/bot-signatures.json"));
        QCryptographicHash hash(QCryptographicHash::Sha1);
        for (const Seed seed : {1, 2, 3})
            playInto(hash, Match(setupOf(game, {}, seed, preset)));
        QCOMPARE(hash.result().first(6).toHex(),
                 expected[QTest::currentDataTag()].toString().toLatin1());
    }
};

QTEST_GUILESS_MAIN(SameGamesTest)

} // namespace same_games_test

#include "same_games_test.moc"
