#include "controllers/agents/command_words.h"
#include "model/platform/conventions.h"
#include "model/storage/files.h"
#include "tests/support/matches.h"
#include "tests/support/system.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace command_words_test {

using namespace tf;
using namespace tf::test;

namespace {

QStringList wordsOfShell(const QString &command)
{
    QProcess shell;
    shell.start("sh", {"-c", "printf '%s\\0' " + command});
    shell.waitForFinished();
    return QString::fromUtf8(QByteArrayView(shell.readAll()).chopped(1)).split(QChar(0));
}

} // namespace

class CommandWordsTest : public QObject
{
    Q_OBJECT

private slots:
    void splitsAsTheShellDoes_data()
    {
        QTest::addColumn<QString>("command");
        for (const char *command :
             {" a  b\tc ", "a 'b c' \"d e\" f\\ g", "a '' \"\" b\"\"c", "a 'it'\\''s' \"'\" '\"'",
              "a \"\\\"\\\\\\$\\`\\n\" '\\' \\n", "a b\\\nc \\\n d \"e\\\nf\" 'g\\\nh'",
              "~/a ~ ~root/b ~\"root\" '~' \\~ a~ ~no-such-user/c ~/'d e'", "ä 'ö ü'"})
            QTest::newRow(command) << command;
    }

    void splitsAsTheShellDoes()
    {
        NEEDS_UNIX("sh");
        QFETCH(QString, command);
        QCOMPARE(*commandWords(command), wordsOfShell(command));
    }

    void expandsAndRunsNothing()
    {
        const QString command = "a $HOME * `b` $(c) ; | > d #e";
        QCOMPARE(*commandWords(command), command.split(u' '));
    }

    void refusesWhatIsNoCommand()
    {
        VERIFY_CONTAINS(commandWords("a 'b").error().message, "with ' and never closes");
        VERIFY_CONTAINS(commandWords("a \"b").error().message, "with \" and never closes");
        VERIFY_CONTAINS(commandWords("'' a").error().message, "no program");
    }

    void onWindowsABackslashIsALetter()
    {
        const auto words = commandWords(R"(a\b "c d\")");
        if (!backslashSeparatesFolders()) {
            VERIFY_REFUSED(words, "never closes");
            return;
        }
        QCOMPARE(*words, (QStringList{R"(a\b)", R"(c d\)"}));
        QCOMPARE(*commandWords(R"(~\a)"), QStringList{QDir::homePath() + R"(\a)"});
        QCOMPARE(*commandWords(R"(C:\O'Neil\a 'b c' O'Neil)"),
                 (QStringList{R"(C:\O'Neil\a)", "b c", "O'Neil"}));
        const QString path = "C:/Zoë O'Neil/bot.py";
        QCOMPARE(*commandWords(commandToRun(path)), (QStringList{pythonProgram(), path}));
    }

    void anyPathBecomesOneWord()
    {
        NEEDS_UNIX("such paths");
        for (const QString path : {"/a/b", "/a b/it's", "/\"a\"\\$b", "/~/a\nb", "/ä*"})
            QCOMPARE(*commandWords(commandToRun(path)), QStringList{path});
    }

    void aScriptThatIsNotExecutableGetsItsInterpreter()
    {
        NEEDS_UNIX("executable scripts");
        const QTemporaryDir folder;
        const QString path = folder.filePath("my bot.py");
        VERIFY_OK(writeFile(path, "#!/usr/bin/env python3\n"));
        QCOMPARE(commandToRun(path), "python3 '" + path + u'\'');
        QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
        QCOMPARE(commandToRun(path), u'\'' + path + u'\'');
    }
};

QTEST_GUILESS_MAIN(CommandWordsTest)

} // namespace command_words_test

#include "command_words_test.moc"
