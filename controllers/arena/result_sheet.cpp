#include "controllers/arena/result_sheet.h"

#include "model/base/text.h"
#include "model/storage/files.h"

#include <QDir>
#include <QRegularExpression>

namespace tf {
namespace {

QByteArray csvLine(QStringList cells)
{
    static const QRegularExpression needsQuotes(R"([,;"])");
    for (QString &cell : cells)
        cell = cell.contains(needsQuotes) ? u'"' + cell.replace(u'"', "\"\"") + u'"' : cell;
    return cells.join(u',').toUtf8() + '\n';
}

/// On one line with no tab, and never taken by a spreadsheet for a formula. Where the separator is
/// a semicolon, a cell begins after each one, whatever quotes are around the text.
QString csvText(const QString &text)
{
    constexpr int longest = 4000;
    static const QRegularExpression formulaStart(R"((^|;)(?=[ "]*+[-+=@－＋＝＠]))");
    return plainLine(text, longest).replace(formulaStart, R"(\1')");
}

} // namespace

ResultSheet::ResultSheet(const ArenaPlan &plan) : m_plan(plan), m_file(pathFor(plan)) {}

QString ResultSheet::pathFor(const ArenaPlan &plan)
{
    QString name = QString(plan.savePrefix).replace("game-", "results");
    if (!plan.shard.isWhole())
        name += QString("-%1-of-%2").arg(plan.shard.index).arg(plan.shard.count);
    return QDir(plan.saveFolder).filePath(name + ".csv");
}

Status ResultSheet::add(const GameRecord &game)
{
    const QByteArray lines =
        (m_file.isOpen() ? QByteArray() : csvLine(headings())) + csvLine(cellsOf(game));
    const Status added =
        m_file.isOpen() || m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)
            ? writeAll(m_file, lines)
            : Error{m_file.errorString()};
    return added ? added : added.error().at(Tr::tr("cannot write %1").arg(m_file.fileName()));
}

QStringList ResultSheet::headings() const
{
    QStringList headings{"game", "seed"};
    for (int seat = 0; seat < m_plan.seatCount(); ++seat) {
        for (const char *name : {"index", "player", "score"})
            headings << QString("%1%2").arg(name).arg(seat);
    }
    headings += QStringList{"winner", "ending", "turns", "actions", "forfeit", "seedText"};
    for (int seat = 0; m_plan.hasNames() && seat < m_plan.seatCount(); ++seat)
        headings << QString("name%1").arg(seat);
    return headings;
}

QStringList ResultSheet::cellsOf(const GameRecord &game) const
{
    QStringList cells{QString::number(game.fixture.number), QString::number(game.seed)};
    for (int seat = 0; seat < m_plan.seatCount(); ++seat) {
        const int player = game.fixture.players[seat];
        cells << QString::number(player) << csvText(m_plan.entrants[player].player.id())
              << QString::number(game.pointsOf(seat));
    }
    QStringList causes;
    for (const Forfeit &forfeit : game.forfeits)
        causes << forfeit.cause;
    const auto winner = game.outcome.winner();
    cells << (winner ? QString::number(*winner) : QString()) << endingId(game.outcome.ending)
          << QString::number(game.turns) << QString::number(game.actions)
          << csvText(causes.join("; "))
          // A spreadsheet keeps 15 digits of a number, and all of a text.
          << u'\'' + QString::number(game.seed);
    for (int seat = 0; m_plan.hasNames() && seat < m_plan.seatCount(); ++seat)
        cells << csvText(m_plan.entrants[game.fixture.players[seat]].label());
    return cells;
}

} // namespace tf
