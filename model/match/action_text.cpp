#include "model/match/action_text.h"

#include "model/base/spelling.h"

#include <algorithm>

namespace tf {

QString normalizedAction(const QString &text)
{
    QString plain = text.simplified().toLower();
    if (std::ranges::all_of(plain, [](QChar character) { return character <= u'~'; }))
        return plain;
    // As another keyboard or a word processor writes them: full-width signs, dashes, unseen marks.
    plain = plain.normalized(QString::NormalizationForm_KC).replace(u'×', u'x');
    plain.removeIf([](QChar character) { return character.category() == QChar::Other_Format; });
    for (QChar &character : plain) {
        if (character == u'−' || character.category() == QChar::Punctuation_Dash)
            character = u'-';
    }
    return plain.simplified();
}

Expected<Played> playTyped(Position &position, const QString &action)
{
    auto played = position.play(action);
    if (!played)
        return Error{played.error().message + spellingHint(action)};
    return played;
}

} // namespace tf
