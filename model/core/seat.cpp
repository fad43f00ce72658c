#include "model/core/seat.h"

#include "model/base/spelling.h"
#include "model/base/text.h"

#include <algorithm>

namespace tf {

QString colorId(SeatColor color)
{
    constexpr std::array ids{"blue", "orange", "green", "pink", "yellow", "red", "violet", "grey"};
    return ids.at(std::size_t(color));
}

QString colorName(SeatColor color)
{
    const std::array names{Tr::tr("Blue"),   Tr::tr("Orange"), Tr::tr("Green"),  Tr::tr("Pink"),
                           Tr::tr("Yellow"), Tr::tr("Red"),    Tr::tr("Violet"), Tr::tr("Grey")};
    return names.at(std::size_t(color));
}

Expected<SeatColor> parseColor(const QString &id)
{
    QStringList ids;
    for (int color = 0; color < seatColorCount; ++color)
        ids << colorId(SeatColor(color));
    if (const qsizetype found = ids.indexOf(id.trimmed().toLower()); found >= 0)
        return SeatColor(found);
    return Error{Tr::tr("unknown colour %1; the colours are %2").arg(quoted(id), ids.join(", "))
                 + spellingHint(id)};
}

bool hasName(const QList<Seat> &seats, const QString &name)
{
    const auto folded = [](const QString &text) {
        return text.normalized(QString::NormalizationForm_KC).simplified().toCaseFolded();
    };
    return std::ranges::any_of(seats,
                               [&](const Seat &seat) { return folded(seat.name) == folded(name); });
}

QString nameApartFrom(const QList<Seat> &seats, const QString &name)
{
    QString apart = name;
    for (int number = 2; hasName(seats, apart); ++number)
        apart = name + u' ' + QString::number(number);
    return apart;
}

QString withSeatNames(const QString &text, const QList<Seat> &seats)
{
    QString named;
    for (const QChar character : text) {
        const int seat = character.unicode() - seatToken(0).unicode();
        named += seat >= 0 && seat < seats.size() ? seats[seat].name : character;
    }
    return named;
}

} // namespace tf
