#include "controllers/entrants/roster.h"

#include "controllers/entrants/bot_files.h"
#include "model/base/text.h"
#include "model/platform/conventions.h"
#include "model/storage/files.h"

#include <QDir>
#include <QFileInfo>
#include <QStringDecoder>

#include <algorithm>

namespace tf {
namespace {

Expected<QString> rosterText(const QByteArray &bytes, Warnings *warnings)
{
    if (bytes.startsWith("PK\x03\x04"))
        return Error{Tr::tr("it is a workbook; save it as CSV")};
    QStringDecoder unicode(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    if (const QString text = unicode(bytes); !unicode.hasError())
        return text;
    // What Excel's plain "CSV" is in Western Europe and the Americas.
    const auto western = fromWindows1252(bytes);
    if (!western)
        return Error{Tr::tr("it is not UTF-8 text; save it as CSV UTF-8")};
    if (warnings)
        *warnings << Tr::tr("the roster is not UTF-8 text, so it is read as Windows-1252. If a "
                            "name looks wrong, save it as CSV UTF-8");
    return *western;
}

/// The rows of a CSV, which end before any that leaves a quote open.
struct Sheet
{
    QList<QStringList> rows;
    bool hasOpenQuote = false;
};

Sheet sheetIn(QString text, QChar separator)
{
    text.replace("\r\n", "\n").replace(u'\r', u'\n').append(u'\n');
    Sheet sheet;
    QStringList row;
    QString cell;
    bool isQuoted = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar character = text.at(at);
        if (isQuoted && character == u'"' && text.at(at + 1) == u'"') {
            cell += text.at(++at);
        } else if (character == u'"' && (isQuoted || QStringView(cell).trimmed().isEmpty())) {
            isQuoted = !isQuoted;
        } else if (isQuoted || (character != separator && character != u'\n')) {
            cell += character;
        } else {
            row << std::exchange(cell, {}).trimmed();
            if (character == u'\n')
                sheet.rows << std::exchange(row, {});
        }
    }
    sheet.hasOpenQuote = isQuoted;
    return sheet;
}

bool isHeadingRow(const QStringList &row)
{
    return row.contains("name", Qt::CaseInsensitive) && row.contains("player", Qt::CaseInsensitive);
}

Expected<Entrant> entrantInRow(const QStringList &row, const QStringList &headings)
{
    if (!row.mid(headings.size()).join(QString()).isEmpty())
        return Error{Tr::tr("it has more cells than there are headings; put double quotes around "
                            "a cell that holds the separator")};
    return Entrant::named(row.value(headings.indexOf("name")),
                          row.value(headings.indexOf("player")));
}

Expected<QList<Entrant>> entrantsBelow(const Sheet &sheet, qsizetype headingRow)
{
    QStringList headings;
    for (const QString &cell : sheet.rows[headingRow])
        headings << cell.toLower();
    if (headings.count("name") > 1 || headings.count("player") > 1)
        return Error{Tr::tr("it has two columns headed 'name', or two headed 'player'")};
    const auto placeOf = [](qsizetype index) { return Tr::tr("row %1").arg(index + 1); };
    QList<Entrant> entrants;
    for (qsizetype index = headingRow + 1; index < sheet.rows.size(); ++index) {
        if (sheet.rows[index].join(QString()).isEmpty())
            continue;
        const auto entrant = entrantInRow(sheet.rows[index], headings);
        if (!entrant)
            return entrant.error().at(placeOf(index));
        entrants << *entrant;
    }
    if (sheet.hasOpenQuote)
        return Error{Tr::tr("a double quote is never closed")}.at(placeOf(sheet.rows.size()));
    if (entrants.isEmpty())
        return Error{Tr::tr("it lists no players")};
    return entrants;
}

void lookBeside(const QDir &folder, Entrant &entrant)
{
    const QString weights = entrant.player.weights().value_or(QString());
    if (!weights.isEmpty() && folder.exists(weights))
        entrant.player = Player::selfTaught(folder.filePath(weights));
    Entrant beside = entrant;
    beside.folder = folder.canonicalPath();
    if (pathsNamedBy(beside).size() >= pathsNamedBy(entrant).size())
        entrant = beside;
}

} // namespace

Expected<QList<Entrant>> decodeRoster(const QByteArray &bytes, Warnings *warnings)
{
    const auto text = rosterText(bytes, warnings);
    if (!text)
        return text.error();
    // The separator is whichever one parts the headings. A title may stand above them.
    for (const QChar separator : {u',', u';', u'\t'}) {
        const Sheet sheet = sheetIn(*text, separator);
        const auto headings = std::ranges::find_if(sheet.rows, isHeadingRow);
        if (headings != sheet.rows.end())
            return entrantsBelow(sheet, headings - sheet.rows.begin());
    }
    return Error{Tr::tr("no row has the headings 'name' and 'player'")};
}

Expected<QList<Entrant>> loadRoster(const QString &path, Warnings *warnings)
{
    const auto bytes = readFile(path);
    auto entrants = bytes ? decodeRoster(*bytes, warnings) : bytes.error();
    if (!entrants)
        return entrants.error().at(Tr::tr("cannot read the roster %1").arg(path));
    for (Entrant &entrant : *entrants)
        lookBeside(QFileInfo(path).absoluteDir(), entrant);
    return entrants;
}

} // namespace tf
