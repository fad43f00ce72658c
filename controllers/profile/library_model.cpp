#include "controllers/profile/library_model.h"

#include "model/base/text.h"
#include "model/storage/suffixes.h"

namespace tf {

namespace {

constexpr int gamesPerPage = 200;

QString resultOf(const LibraryGame &game)
{
    if (game.utility)
        return std::array{Tr::tr("Lost"), Tr::tr("Drawn"), Tr::tr("Won")}.at(
            std::clamp(*game.utility, -1, 1) + 1);
    return game.winner.isEmpty() ? Tr::tr("Drawn") : Tr::tr("%1 won").arg(game.winner);
}

} // namespace

LibraryModel::LibraryModel(const Catalog &catalog, Profile &profile)
    : m_catalog(catalog), m_profile(profile)
{
    connect(&profile, &Profile::changed, this, [this] { load({0, rowCount()}); });
}

void LibraryModel::search(const QString &game, std::optional<int> utility, const QString &words)
{
    m_search = {game, utility, words, m_search.order, m_search.isDescending};
    load({.isNewSearch = true});
}

void LibraryModel::sort(int column, Qt::SortOrder order)
{
    m_search.order = library::Column(std::max(0, column));
    m_search.isDescending = order == Qt::DescendingOrder;
    load({.isNewSearch = true});
}

void LibraryModel::fetchMore(const QModelIndex &parent)
{
    if (canFetchMore(parent))
        load({rowCount()});
}

void LibraryModel::load(Span span)
{
    if (m_isLoading) {
        // Quick typing must not queue a search for every key.
        if (!m_next || span.isNewSearch)
            m_next = span;
        return;
    }
    m_isLoading = true;
    m_profile.read(
        this,
        [search = m_search, span](ProfileStore &store) {
            return Page{
                library::count(store, search),
                library::list(store, search, span.skipped, std::max(gamesPerPage, span.fewest))};
        },
        [this, span](const Expected<Page> &page) { take(span, page); });
}

void LibraryModel::take(Span span, const Expected<Page> &page)
{
    m_isLoading = false;
    if (auto next = std::exchange(m_next, std::nullopt)) {
        next->isNewSearch = next->isNewSearch || span.isNewSearch;
        load(*next);
        return;
    }
    m_found = 0;
    if (!page || span.isNewSearch)
        setRows({});
    if (page)
        setRows(rows().first(span.skipped) + page->games);
    m_found = page ? Expected(page->found) : page.error();
    emit loaded();
}

QString LibraryModel::fileNameOf(int row) const
{
    const auto game = m_catalog.find(at(row).game); // An imported id must not choose the folder.
    return QString("%1-%2-%3.%4")
        .arg(game ? (*game)->id : QString("game"), at(row).finished.toString("yyyy-MM-dd-HHmm"),
             QString::fromLatin1(at(row).key.left(4).toHex()), saveSuffix);
}

QStringList LibraryModel::headings() const
{
    return {Tr::tr("Finished"), Tr::tr("Game"),   Tr::tr("Rules"),
            Tr::tr("Players"),  Tr::tr("Result"), Tr::tr("Turns")};
}

QVariant LibraryModel::field(const LibraryGame &row, int column, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    const auto game = m_catalog.find(row.game);
    switch (library::Column(column)) {
    case library::Column::Finished:
        return row.finished.toString("yyyy-MM-dd HH:mm");
    case library::Column::Game:
        return game ? (*game)->title : row.game;
    case library::Column::Preset:
        return presetName(row);
    case library::Column::Players:
        return plainLine(row.players, 60);
    case library::Column::Result:
        return plainLine(resultOf(row), 32);
    case library::Column::Turns:
        break;
    }
    return row.turns;
}

QString LibraryModel::presetName(const LibraryGame &row) const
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
