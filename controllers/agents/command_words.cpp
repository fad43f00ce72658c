#include "controllers/agents/command_words.h"

#include "model/base/text.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>

#include <array>
#include <optional>
#include <pwd.h>

namespace tf {
namespace {

std::optional<QString> homeOf(const QString &user)
{
    if (user.isEmpty())
        return QDir::homePath();
    passwd entry{};
    passwd *found = nullptr;
    std::array<char, 4096> strings{};
    getpwnam_r(QFile::encodeName(user).constData(), &entry, strings.data(), strings.size(), &found);
    return found ? std::optional(QFile::decodeName(found->pw_dir)) : std::nullopt;
}

/// Takes the words off the front of a command, one at a time.
class WordReader
{
public:
    explicit WordReader(QStringView command) : m_rest(command) {}

    bool findWord()
    {
        while (skip(u"\\\n") || skip(u" ") || skip(u"\t") || skip(u"\n")) {
        }
        return !m_rest.isEmpty();
    }

    Expected<QString> takeWord()
    {
        QString word = takeHome();
        while (!m_rest.isEmpty() && !QStringView(u" \t\n").contains(m_rest.front())) {
            if (skip(u"\\\n"))
                continue;
            const QChar character = take();
            if (character == u'\'' || character == u'"') {
                const auto text = takeUpToQuote(character);
                if (!text)
                    return text.error();
                word += *text;
            } else {
                word += character == u'\\' && !m_rest.isEmpty() ? take() : character;
            }
        }
        return word;
    }

private:
    QString takeHome()
    {
        static const QRegularExpression tilde(R"(\A~([\w.-]*)(?=[/ \t\n]|\z))");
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
            if (hasEscapes && skip(u"\\\n"))
                continue;
            const QChar character = take();
            if (character == quote)
                return text;
            const bool isEscape = hasEscapes && character == u'\\' && !m_rest.isEmpty()
                                  && QStringView(u"$`\"\\").contains(m_rest.front());
            text += isEscape ? take() : character;
        }
        return Error{Tr::tr("the command opens a quote with %1 and never closes it").arg(quote)};
    }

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
    static const QRegularExpression plain(R"(\A[\w/.+-]+\z)");
    return plain.match(text).hasMatch() ? text : u'\'' + text.replace(u'\'', R"('\'')") + u'\'';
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
        {"py", "python3 "}, {"sh", "sh "}, {"js", "node "}, {"jar", "java -jar "}};
    const QFileInfo file(path);
    return (file.isExecutable() ? QString() : interpreters.value(file.suffix().toLower()))
           + asOneWord(file.absoluteFilePath());
}

} // namespace tf
