#include "controllers/library/shelf_model.h"

#include "model/base/text.h"
#include "model/storage/files.h"
#include "model/storage/suffixes.h"

namespace tf {

namespace {

QString resultOf(const ShelvedGame &game)
{
    if (game.utility)
        return std::array{Tr::tr("Lost"), Tr::tr("Drawn"), Tr::tr("Won")}.at(
            std::clamp(*game.utility, -1, 1) + 1);
    return game.winner.isEmpty() ? Tr::tr("Drawn") : Tr::tr("%1 won").arg(game.winner);
}

} // namespace

void ShelfModel::search(const QString &game, std::optional<int> utility, const QString &words)
{
    m_search = {game, utility, words, m_search.order, m_search.isDescending};
    reload();
}

void ShelfModel::reload()
{
    m_found = 0;
    setRows({});
    m_found = shelf::count(m_search);
    fetchMore({});
}

void ShelfModel::sort(int column, Qt::SortOrder order)
{
    m_search.order = shelf::Column(std::max(0, column));
    m_search.isDescending = order == Qt::DescendingOrder;
    reload();
}

void ShelfModel::fetchMore(const QModelIndex &parent)
{
    constexpr int gamesPerPage = 200;
    if (!canFetchMore(parent))
        return;
    const auto page = shelf::list(m_search, rowCount(), gamesPerPage);
    if (!page)
        m_found = page.error();
    else if (page->isEmpty())
        m_found = rowCount(); // Another running copy has deleted some.
    else
        setRows(rows() + *page);
}

QString ShelfModel::fileNameOf(int row) const
{
    return QString("%1-%2-%3.%4")
        .arg(at(row).game, at(row).finished.toString("yyyy-MM-dd-HHmm"),
             QString::number(at(row).id), saveSuffix);
}

Status ShelfModel::exportTo(int row, const QString &path) const
{
    const auto save = shelf::saveOf(at(row).id);
    return save ? writeFile(path, *save) : save.error();
}

QStringList ShelfModel::headings() const
{
    return {Tr::tr("Finished"), Tr::tr("Game"),   Tr::tr("Rules"),
            Tr::tr("Players"),  Tr::tr("Result"), Tr::tr("Turns")};
}

QVariant ShelfModel::field(const ShelvedGame &row, int column, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    const auto game = m_catalog.find(row.game);
    switch (shelf::Column(column)) {
    case shelf::Column::Finished:
        return row.finished.toString("yyyy-MM-dd HH:mm");
    case shelf::Column::Game:
        return game ? (*game)->title : row.game;
    case shelf::Column::Preset:
        return presetName(row);
    case shelf::Column::Players:
        return plainLine(row.players, 60);
    case shelf::Column::Result:
        return plainLine(resultOf(row), 32);
    case shelf::Column::Turns:
        break;
    }
    return row.turns;
}

QString ShelfModel::presetName(const ShelvedGame &row) const
{
    if (const auto game = m_catalog.find(row.game)) {
        for (const Preset &preset : (*game)->schema.presets) {
            if (preset.id == row.preset)
                return preset.label;
        }
    }
    return row.preset == "position" ? Tr::tr("From a position") : Tr::tr("Custom");
}

} // namespace tf
