#include "model/base/text.h"

#include "model/base/language.h"

namespace tf {

Q_COREAPP_STARTUP_FUNCTION(installEnglishPlurals)

QString quoted(const QString &text)
{
    constexpr qsizetype longest = 60;
    QString shown = text.size() > longest ? text.left(longest) + u'…' : text;
    for (QChar &character : shown) {
        if (character.category() == QChar::Other_Control)
            character = u' ';
    }
    return u'\'' + shown + u'\'';
}

QString plainLine(const QString &text, qsizetype mostCharacters)
{
    constexpr char32_t nonJoiner = 0x200c;
    constexpr char32_t joiner = 0x200d;
    std::u32string kept;
    for (const char32_t character : text.left(4 * mostCharacters).simplified().toUcs4()) {
        // Emoji and some scripts need the joiners.
        if (QChar::isPrint(character) || character == nonJoiner || character == joiner
            || QChar::category(character) == QChar::Other_NotAssigned)
            kept += character;
    }
    return QString::fromStdU32String(kept.substr(0, mostCharacters)).trimmed();
}

QString capitalized(QString text)
{
    if (!text.isEmpty())
        text[0] = text[0].toUpper();
    return text;
}

QString percentText(double share, int decimals)
{
    return Tr::tr("%1%").arg(100 * share, 0, 'f', decimals);
}

QString signedText(double number, int decimals)
{
    const QString digits = QString::number(qAbs(number), 'f', decimals);
    return (number < 0 && digits.toDouble() > 0 ? "−" : "+") + digits;
}

} // namespace tf
