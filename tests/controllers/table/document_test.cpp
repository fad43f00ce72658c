#include "controllers/session/document.h"
#include "controllers/session/kept_games.h"
#include "controllers/settings/recent_files.h"
#include "model/storage/files.h"
#include "model/storage/folders.h"
#include "model/storage/journal.h"
#include "model/storage/save_file.h"
#include "tests/support/matches.h"
#include "tests/support/running_copy.h"

#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <unistd.h>

namespace document_test {

using namespace tf;
using namespace tf::test;

class DocumentTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    std::unique_ptr<RunningCopy> m_copy;

private slots:
    void init()
    {
        m_copy.reset();
        dataFolder({}).removeRecursively();
        m_copy = std::make_unique<RunningCopy>();
    }

    void modifiedFollowsTheHistory()
    {
        Document &document = m_copy->document;
        m_copy->start("");
        QVERIFY(!document.isModified());
        m_copy->play("a8+");
        QVERIFY(!document.saveAs(m_folder.filePath("no/where")));
        QVERIFY(document.isModified() && document.path().isEmpty());
        VERIFY_OK(document.saveAs(m_folder.filePath("game.tfgame")));
        QCOMPARE(recentFiles().first(), m_folder.filePath("game.tfgame"));
        m_copy->host.seek(0);
        QVERIFY(document.isModified() && document.hasUnsavedPlay());
        m_copy->host.seek(1);
        QVERIFY(!document.isModified());
    }

    void theAutosaveIsAlwaysInStep()
    {
        Random random(3);
        Host &host = m_copy->host;
        m_copy->document.start(Match(setupOf("betelgeuse", {{"startShips", 20}})));
        m_copy->play("end");
        const QString path = journals().first();
        for (int step = 0; step < 150; ++step) {
            const Match &match = *host.match();
            if (match.outcome() || random.chance(0.2))
                host.seek(random.below(match.length() + 1));
            else
                VERIFY_OK(host.play(match.view(Viewer::spectator())->randomAction(random)));
            QCOMPARE(encodeMatch(Journal::read(path, catalog())->match), encodeMatch(match));
        }
    }

    void onlyUnfinishedPlayIsKept()
    {
        m_copy->start("");
        m_copy->start("a8+ resign");
        m_copy->document.start(Objective::ofTutorial(catalog().games.first(), 0));
        m_copy->play("e8+");
        m_copy->document.close();
        QCOMPARE(journals().size(), 0);

        m_copy->start("a8+");
        QVERIFY(!m_copy->document.hasUnsavedPlay());
        m_copy->document.close();
        QCOMPARE(journals().size(), 1);
    }

    void reopeningAFileMakesNoDuplicates()
    {
        const QString path = m_folder.filePath("игра.tfgame");
        m_copy->start("a8+");
        VERIFY_OK(m_copy->document.saveAs(path));
        m_copy->document.start(std::move(*loadMatch(path, catalog())), path);
        m_copy->play("a2+");
        m_copy->document.close();
        QCOMPARE(journals().size(), 1);

        // That one has play which the file lacks, so it stays; a mere look adds none.
        m_copy->document.start(std::move(*loadMatch(path, catalog())), path);
        m_copy->document.close();
        QCOMPARE(journals().size(), 1);
        VERIFY_OK(m_copy->document.resume(journals().first(), catalog()));
        QCOMPARE(m_copy->document.path(), path);
        QVERIFY(m_copy->document.isModified());
    }

    void aBranchKeepsTheLineThatItLeaves()
    {
        m_copy->start("a8+ a2+ a8-a7");
        VERIFY_OK(m_copy->branchAt(1));
        m_copy->play("c2+");
        m_copy->document.close();
        QSet<QString> lastActions;
        for (const QString &path : journals())
            lastActions << Journal::read(path, catalog())->match.lastEntry()->played.action;
        QCOMPARE(lastActions, QSet<QString>({"a8-a7", "c2+"}));
    }

    void openingAFileSparesALineThatItOnceHeld()
    {
        const QString path = m_folder.filePath("reused.tfgame");
        for (const char *action : {"a8+", "c8+"}) {
            m_copy->start(action);
            VERIFY_OK(m_copy->document.saveAs(path));
        }
        m_copy->document.start(std::move(*loadMatch(path, catalog())), path);
        m_copy->document.close();
        QCOMPARE(journals().size(), 1);
        QCOMPARE(Journal::read(journals().first(), catalog())->match.lastEntry()->played.action,
                 "a8+");
    }

    void twoRunningCopiesKeepApart()
    {
        m_copy->start("a8+");
        const QString first = journals().first();
        RunningCopy other;
        other.start("c8+");
        QCOMPARE(journals().size(), 2);
        QVERIFY(Journal::listIdle().isEmpty());
        VERIFY_REFUSED(other.document.resume(first, catalog()), "open in another window");
        VERIFY_REFUSED(KeptGames(catalog()).discard(first), "open in another window");
        QCOMPARE(other.host.match()->lastEntry()->played.action, "c8+");
        m_copy->document.close();
        VERIFY_OK(other.document.resume(first, catalog()));
    }

    void anEmptyLockHidesNoGame()
    {
        m_copy->start("a8+");
        m_copy->document.close();
        VERIFY_OK(writeFile(journals().first() + ".lock", {}));
        QCOMPARE(Journal::listIdle().size(), 1);
    }

    void aJournalTornAnywhereLosesOnlyThatLine()
    {
        const QByteArray whole = *readFile(TEST_DATA "/saves/v1.tfjournal");
        const QString path = m_folder.filePath("torn");
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        QList<int> cursors;
        for (const char byte : whole) {
            file.putChar(byte);
            if (const auto read = Journal::read(path, catalog());
                read && !cursors.endsWith(read->match.cursor()))
                cursors << read->match.cursor();
        }
        QCOMPARE(cursors, QList({1, 2, 3, 1, 2}));
        const auto contents = Journal::read(path, catalog());
        QCOMPARE(contents->match.lastEntry()->played.action, "c2+");
        QVERIFY(contents->match.isAssisted()
                && contents->origin == Origin({"/games/duel.tfgame", true}));
    }

    void aFullDiskLosesNothing()
    {
        NEEDS_UNIX("limit on the size of a file");
        const QString path = m_folder.filePath("full.tfgame");
        m_copy->start("a8+");
        VERIFY_OK(m_copy->document.saveAs(path));
        const QByteArray old = *readFile(path);
        const QSignalSpy warnings(&m_copy->document, &Document::autosaveProblemChanged);

        limitFileSize(200);
        m_copy->play("a2+ a8-a7");
        const Status saved = m_copy->document.saveAs(path);
        const qsizetype warned = warnings.size();
        limitFileSize(noFileSizeLimit);
        VERIFY_REFUSED(saved, "cannot save " + path + ": File too large");
        QCOMPARE(*readFile(path), old);
        QCOMPARE(warned, 1);
        QVERIFY(m_copy->document.hasUnsavedPlay());
        QCOMPARE(Journal::read(journals().first(), catalog())->match.cursor(), 3);
    }

    void withNoAutosaveTheUserIsAskedFirst()
    {
        VERIFY_OK(makeFolder(dataFolder({})));
        VERIFY_OK(writeFile(dataFolder("autosave").path(), "a file in the folder's place"));
        const QSignalSpy warnings(&m_copy->document, &Document::autosaveProblemChanged);
        m_copy->start("a8+");
        VERIFY_CONTAINS(warnings.first().first().toString(), "not being autosaved: cannot create");
        VERIFY_REFUSED(m_copy->branchAt(0), "save the game first");
        QVERIFY(m_copy->document.hasUnsavedPlay());
    }

    void aReadOnlyFolderLosesNothing()
    {
        NEEDS_UNIX("modes for folders");
#ifndef Q_OS_WIN
        const QTemporaryDir folder;
        const QString path = folder.filePath("old.tfgame");
        VERIFY_OK(writeFile(path, "old"));
        m_copy->start("a8+");
        QFile::setPermissions(folder.path(), QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
        const uid_t user = geteuid();
        QCOMPARE(seteuid(user == 0 ? 65534 : user), 0); // Root may write anywhere.
        const Status saved = m_copy->document.saveAs(path);
        QCOMPARE(seteuid(user), 0);
        QFile::setPermissions(folder.path(),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        VERIFY_REFUSED(saved, "Permission denied");
        QCOMPARE(*readFile(path), "old");
        QVERIFY(m_copy->document.isModified());
#endif
    }

    void aKillWhileSavingLosesNoActionThatWasShown()
    {
        const QString path = m_folder.filePath("killed.tfgame");
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            QProcess saver;
            saver.start(SAVER_PROGRAM, {path});
            QVERIFY(saver.waitForReadyRead());
            QThread::usleep(random.below(15'000));
            saver.kill();
            QVERIFY(saver.waitForFinished());
            QCOMPARE(saver.exitStatus(), QProcess::CrashExit);

            VERIFY_OK(loadMatch(path, catalog()));
            const int played = saver.readAllStandardOutput().trimmed().split('\n').last().toInt();
            const QFileInfoList kept = Journal::listIdle();
            QCOMPARE(kept.size(), 1);
            const int resumed = Journal::read(kept.first().filePath(), catalog())->match.cursor();
            QVERIFY2(resumed >= played && resumed <= played + 1,
                     qPrintable(QString("%1 of %2").arg(resumed).arg(played)));
        }
    }

    void theListShowsNoSecretOfAHotSeatGame()
    {
        Match match(setupOf("battleship"));
        Random random(1);
        playRandomly(match, random, 5);
        m_copy->document.start(match.copy());
        m_copy->document.close();

        KeptGames games(catalog());
        games.reload();
        QTRY_COMPARE(games.rowCount(), 1);
        QCOMPARE(games.at(0).frame.view->toJson(), viewJson(match, Viewer::bystander()));
        VERIFY_OK(games.discard(games.at(0).path));
        QCOMPARE(journals().size(), 0);
    }
};

QTEST_GUILESS_MAIN(DocumentTest)

} // namespace document_test

#include "document_test.moc"
#include "tests/support/running_copy.h"
#include "tests/support/system.h"
