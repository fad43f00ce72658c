#include "controllers/agents/command_words.h"

#include "model/base/text.h"
#include "model/platform/conventions.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>

#include <optional>
#include <utility>

namespace tf {
namespace {

std::optional<QString> homeOf(const QString &user)
{
    return user.isEmpty() ? QDir::homePath() : homeOfUser(user);
}

/// Takes the words off the front of a command, one at a time.
class WordReader
{
public:
    explicit WordReader(QStringView command) : m_rest(command) {}

    bool findWord()
    {
        while (skipEscapedBreak() || skip(u" ") || skip(u"\t") || skip(u"\n")) {
        }
        return !m_rest.isEmpty();
    }

    Expected<QString> takeWord()
    {
        QString word = takeHome();
        while (!m_rest.isEmpty() && !QStringView(u" \t\n").contains(m_rest.front())) {
            if (skipEscapedBreak())
                continue;
            const QChar character = take();
            // Where there is no escape, an apostrophe within a word is one, as in O'Brien.
            const bool opensQuote =
                character == u'"'
                || (character == u'\'' && (word.isEmpty() || !backslashSeparatesFolders()));
            if (opensQuote) {
                const auto text = takeUpToQuote(character);
                if (!text)
                    return text.error();
                word += *text;
            } else {
                word += isEscape(character) ? take() : character;
            }
        }
        return word;
    }

private:
    QString takeHome()
    {
        static const QRegularExpression tilde(QString(R"(\A~([\w.-]*)(?=[%1/ \t\n]|\z))")
                                                  .arg(backslashSeparatesFolders() ? R"(\\)" : ""));
        const QRegularExpressionMatch match = tilde.match(m_rest.toString());
        const auto home = match.hasMatch() ? homeOf(match.captured(1)) : std::nullopt;
        if (home)
            m_rest = m_rest.sliced(match.capturedLength());
        return home.value_or(QString());
    }

    Expected<QString> takeUpToQuote(QChar quote)
    {
        const bool hasEscapes = quote == u'"';
        QString text;
        while (!m_rest.isEmpty()) {
            if (hasEscapes && skipEscapedBreak())
                continue;
            const QChar character = take();
            if (character == quote)
                return text;
            const bool takesNext = hasEscapes && isEscape(character)
                                   && QStringView(u"$`\"\\").contains(m_rest.front());
            text += takesNext ? take() : character;
        }
        return Error{Tr::tr("the command opens a quote with %1 and never closes it").arg(quote)};
    }

    bool isEscape(QChar taken) const
    {
        return taken == u'\\' && !backslashSeparatesFolders() && !m_rest.isEmpty();
    }

    bool skipEscapedBreak() { return !backslashSeparatesFolders() && skip(u"\\\n"); }

    bool skip(QStringView text)
    {
        if (!m_rest.startsWith(text))
            return false;
        m_rest = m_rest.sliced(text.size());
        return true;
    }

    QChar take() { return std::exchange(m_rest, m_rest.sliced(1)).front(); }

    QStringView m_rest;
};

QString asOneWord(QString text)
{
    static const QRegularExpression plain(R"(\A[\w/:.+-]+\z)");
    if (plain.match(text).hasMatch())
        return text;
    // Where there is no escape, no path has a double quote in it.
    return backslashSeparatesFolders() ? u'"' + text + u'"'
                                       : u'\'' + text.replace(u'\'', R"('\'')") + u'\'';
}

} // namespace

Expected<QStringList> commandWords(const QString &command)
{
    QStringList words;
    for (WordReader reader(command); reader.findWord();) {
        const auto word = reader.takeWord();
        if (!word)
            return word.error();
        words << *word;
    }
    if (words.value(0).isEmpty())
        return Error{Tr::tr("the command names no program")};
    return words;
}

QString commandToRun(const QString &path)
{
    static const QHash<QString, QString> interpreters{
        {"py", pythonProgram() + u' '}, {"sh", "sh "}, {"js", "node "}, {"jar", "java -jar "}};
    const QFileInfo file(path);
    return (file.isExecutable() ? QString() : interpreters.value(file.suffix().toLower()))
           + asOneWord(file.absoluteFilePath());
}

} // namespace tf
