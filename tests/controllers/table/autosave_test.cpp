// What becomes of an autosave when the disk or its files do not behave.

#include "controllers/profile/library.h"
#include "controllers/session/kept_games.h"
#include "controllers/session/record_keeper.h"
#include "controllers/table/autosave.h"
#include "model/storage/files.h"
#include "model/storage/journal.h"
#include "model/storage/puzzle_file.h"
#include "model/storage/save_file.h"
#include "tests/support/profiles.h"
#include "tests/support/running_copy.h"
#include "tests/support/system.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace autosave_test {

using namespace tf;
using namespace tf::test;

class AutosaveTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<RunningCopy> m_copy;

    static QString amongTheAutosaves(const QByteArray &bytes)
    {
        const QString path = dataFolder("autosave").filePath("planted.tfjournal");
        return makeFolder(dataFolder("autosave")) && writeFile(path, bytes) ? path : QString();
    }

    static int actionsOnDisk()
    {
        const auto kept = Journal::read(journals().value(0), catalog());
        return kept && kept->warnings.isEmpty() ? kept->match.cursor() : -1;
    }

private slots:
    void init()
    {
        m_copy.reset();
        dataFolder({}).removeRecursively();
        m_copy = std::make_unique<RunningCopy>();
    }

    void cleanup() { limitFileSize(noFileSizeLimit); }

    void aDeletedOrSpoiltAutosaveIsWrittenAgain()
    {
        NEEDS_UNIX("way to delete an open file");
        m_copy->start("a8+");
        QVERIFY(QFile::remove(journals().first()));
        m_copy->play("a2+");
        QCOMPARE(actionsOnDisk(), 2);

        QVERIFY(QFile::resize(journals().first(), 10));
        QVERIFY(!m_copy->document.hasUnsavedPlay());
        QCOMPARE(actionsOnDisk(), 2);

        QVERIFY(dataFolder({}).removeRecursively());
        QTRY_COMPARE(actionsOnDisk(), 2); // With nobody playing.
        QVERIFY(Journal::listIdle().isEmpty());
    }

    void autosavingResumesOnceThereIsRoom()
    {
        NEEDS_UNIX("limit on the size of a file");
        m_copy->start("a8+");
        const QSignalSpy problems(&m_copy->document, &Document::autosaveProblemChanged);
        limitFileSize(200);
        m_copy->play("a2+ a8-a7");
        limitFileSize(noFileSizeLimit);
        VERIFY_CONTAINS(problems.last().first().toString(), "not being autosaved");
        QTRY_COMPARE(actionsOnDisk(), 3);
        QCOMPARE(problems.last().first().toString(), "");
    }

    void aGameCanBeContinuedAndDiscardedOnAFullDisk()
    {
        NEEDS_UNIX("limit on the size of a file");
        m_copy->start("a8+ a2+");
        m_copy->document.close();
        const QString path = journals().first();
        VERIFY_OK(writeFile(path + ".lock", "999999999\nthreefronts\n"));
        const QSignalSpy problems(&m_copy->document, &Document::autosaveProblemChanged);

        limitFileSize(0);
        const qsizetype listed = Journal::listIdle().size();
        const auto resumed = m_copy->document.resume(path, catalog());
        const QString problem = problems.value(0).value(0).toString();
        const int cursor = resumed ? m_copy->host.match()->cursor() : 0;
        m_copy->document.close();
        const int kept = actionsOnDisk();
        const Status discarded = KeptGames(catalog()).discard(path);
        limitFileSize(noFileSizeLimit);

        QCOMPARE(listed, 1);
        VERIFY_OK(resumed);
        QCOMPARE(cursor, 2);
        VERIFY_CONTAINS(problem, "disk may be full");
        QCOMPARE(kept, 2);
        VERIFY_OK(discarded);
        QVERIFY(journals().isEmpty());
    }

    void anAutosaveIsItsOwnersAlone()
    {
        m_copy->start("a8+");
        QVERIFY(isPrivate(journals().first()));
        Journal::listIdle();
        QVERIFY(isPrivate(dataFolder("autosave").path()));
    }

    void aFinishedGamesAutosaveStaysUntilItIsStored()
    {
        m_copy->start("a8+ resign");
        const auto noteStored = m_copy->document.autosave().holdUntilStored();
        m_copy->document.close();
        QCOMPARE(actionsOnDisk(), 2);
        noteStored();
        QVERIFY(journals().isEmpty());
    }

    void anObjectiveGoesOnFromItsAutosave()
    {
        const Puzzle scenario = shippedPuzzles(**catalog().find("betelgeuse")).first();
        for (int attempt = 0; attempt < 2; ++attempt) {
            m_copy->document.start(Objective::ofPuzzle(scenario));
            VERIFY_OK(m_copy->host.play(scenario.solution.first()));
        }
        m_copy->document.close();
        QCOMPARE(journals().size(), 1);

        VERIFY_OK(m_copy->document.resume(journals().first(), catalog()));
        QCOMPARE(m_copy->game.judge().objective()->id(), "puzzle-" + scenario.id);
        QCOMPARE(m_copy->host.match()->cursor(), 1);
    }

    void aLockFromAnotherHostHidesNoGame()
    {
        m_copy->start("a8+");
        m_copy->document.close();
        VERIFY_OK(writeFile(journals().first() + ".lock", "1\nthreefronts\nold-laptop\n"));
        QCOMPARE(Journal::listIdle().size(), 1);
        VERIFY_OK(m_copy->document.resume(journals().first(), catalog()));
    }

    void aDamagedAutosaveOpensAsFarAsItCanAndIsKeptWhole_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("cursor");
        QTest::addColumn<QString>("warning");
        const QByteArray whole = *readFile(TEST_DATA "/cases/whole.tfjournal");
        const auto with = [&](const char *part, const char *other) {
            return QByteArray(whole).replace(part, other);
        };
        QTest::newRow("broken line")
            << *readFile(TEST_DATA "/cases/damaged-middle.tfjournal") << 2 << "line 4";
        QTest::newRow("bad bytes") << with("i2-i3", "i2\xff\xfe") << 3 << "line 5";
        QTest::newRow("illegal last action") << with("i3-i4", "i3-i9").trimmed() << 5 << "line 7";
        QTest::newRow("illegal action after going back")
            << with("5,\"play", "1,\"play") << 5 << "line 7";
        QTest::newRow("a newer kind of line") << whole + "{\"clock\":5}\n" << 6 << "'clock'";
    }

    void aDamagedAutosaveOpensAsFarAsItCanAndIsKeptWhole()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(int, cursor);
        QFETCH(QString, warning);
        const QString path = amongTheAutosaves(bytes);
        const auto warnings = m_copy->document.resume(path, catalog());
        VERIFY_OK(warnings);
        VERIFY_CONTAINS(warnings->join(u' '), warning);
        QCOMPARE(m_copy->host.match()->cursor(), cursor);
        m_copy->document.close();
        QCOMPARE(journals().size(), 1); // A mere look adds none.

        VERIFY_OK(m_copy->document.resume(path, catalog()));
        m_copy->play(m_copy->host.match()->view(Viewer::spectator())->actions()->first());
        m_copy->document.close();
        QCOMPARE(journals().size(), 2);
        QCOMPARE(*readFile(path), bytes);
    }

    void anUnreadableAutosaveIsListedWithItsCauseAndPlace()
    {
        const QByteArray newer = readFile(TEST_DATA "/cases/whole.tfjournal")
                                     ->replace("\"version\": 1", "\"version\": 99");
        for (const auto &[bytes, cause] :
             {std::pair(*readFile(TEST_DATA "/cases/damaged-head.tfjournal"), "not valid JSON"),
              std::pair(newer, "newer Three Fronts")}) {
            const QString path = amongTheAutosaves(bytes);
            KeptGames games(catalog());
            games.reload();
            QTRY_COMPARE(games.rowCount(), 1);
            QVERIFY(!games.at(0).isReadable());
            VERIFY_CONTAINS(games.at(0).text(), cause);
            VERIFY_CONTAINS(games.at(0).text(), path);
            VERIFY_REFUSED(m_copy->document.resume(path, catalog()), cause);
            QCOMPARE(*readFile(path), bytes);
        }
    }

    void aChangeToTheGamesFileIsNoticedAlsoAfterARestart()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.tfgame");
        m_copy->start("a8+");
        VERIFY_OK(m_copy->document.saveAs(path));
        m_copy->play("a2+");
        m_copy->document.close();
        VERIFY_OK(m_copy->document.resume(journals().first(), catalog()));
        QVERIFY(!m_copy->document.hasFileChanged());

        VERIFY_OK(writeFile(path, readFile(path)->replace("a8+", "c8+")));
        QVERIFY(m_copy->document.hasFileChanged());
        VERIFY_OK(m_copy->document.saveAs(path));
        QVERIFY(!m_copy->document.hasFileChanged());
    }

    void aGameThatEndedAsTheProgramWasKilledIsRecordedOnce_data()
    {
        QTest::addColumn<bool>("isOpened");
        QTest::newRow("found in the list") << false;
        QTest::newRow("opened") << true;
    }

    void aGameThatEndedAsTheProgramWasKilledIsRecordedOnce()
    {
        QFETCH(bool, isOpened);
        const Match lost =
            matchAfter(seated(setupOf("evopawness"), {"human", "novice"}), "a8+ a2+ resign");
        Profile profile(catalog());
        KeptGames games(catalog());
        const RecordKeeper keeper(m_copy->game, m_copy->document, games, profile);
        for (int kill = 0; kill < 2; ++kill) {
            const QString path = amongTheAutosaves(encodeJournal(lost, {}));
            if (isOpened) {
                VERIFY_OK(m_copy->document.resume(path, catalog()));
                m_copy->document.close();
            } else {
                games.reload();
            }
            QTRY_VERIFY_WITH_TIMEOUT(journals().isEmpty(), 60'000);
        }
        QCOMPARE(recordOf(profile).first().sliced(3), QStringList({"0", "0", "1", "", ""}));
        QCOMPARE(stored(library::count, library::Search()), 1);
    }

    void aRecoveredNetworkGameIsNotRated()
    {
        Profile profile(catalog());
        KeptGames games(catalog());
        const RecordKeeper keeper(m_copy->game, m_copy->document, games, profile);
        const Match lost = matchAfter(seated(setupOf("evopawness"), {"human", "novice"}), "resign");
        amongTheAutosaves(encodeJournal(lost, {.isNetworkGame = true}));
        games.reload();
        QTRY_VERIFY_WITH_TIMEOUT(journals().isEmpty(), 60'000);
        QVERIFY(recordOf(profile).isEmpty());
        QCOMPARE(stored(library::count, library::Search()), 1);
    }

    void aGameThatTheProfileCannotTakeKeepsItsAutosave()
    {
        VERIFY_OK(makeFolder(dataFolder("profile.backup")));
        auto profile = std::make_unique<Profile>(catalog());
        QSignalSpy problems(profile.get(), &Profile::problemChanged);
        KeptGames games(catalog());
        const RecordKeeper keeper(m_copy->game, m_copy->document, games, *profile);
        m_copy->start("a8+ resign");
        QVERIFY(problems.wait(60'000));
        m_copy->document.close();
        profile.reset();
        QCOMPARE(actionsOnDisk(), 2);
    }

    void aResultThatCannotBeWrittenIsReportedAndWrittenLater()
    {
        NEEDS_UNIX("limit on the size of a file");
        Profile profile(catalog());
        KeptGames games(catalog());
        const RecordKeeper keeper(m_copy->game, m_copy->document, games, profile);
        const QSignalSpy problems(&profile, &Profile::problemChanged);
        m_copy->document.start(Match(seated(setupOf("evopawness"), {"human", "novice"})));
        limitFileSize(20);
        m_copy->play("resign");
        const bool wasTold = QTest::qWaitFor([&] { return !problems.isEmpty(); }, 60'000);
        limitFileSize(noFileSizeLimit);
        QVERIFY(wasTold);
        VERIFY_CONTAINS(problems.last().first().toString(), "not recorded");
        QTRY_COMPARE(problems.last().first().toString(), "");
        QCOMPARE(recordOf(profile).first().sliced(3, 3), QStringList({"0", "0", "1"}));
    }
};

QTEST_GUILESS_MAIN(AutosaveTest)

} // namespace autosave_test

#include "autosave_test.moc"
