#pragma once

#include "controllers/library/shelf.h"
#include "model/core/game.h"
#include "model/items/row_model.h"

namespace tf {

/// The library's games that a search finds, read a page at a time.
class ShelfModel : public RowModel<ShelvedGame, &ShelvedGame::id>
{
public:
    explicit ShelfModel(const Catalog &catalog) : m_catalog(catalog) {}

    /// These keep the order.
    void search(const QString &game, std::optional<int> utility, const QString &words);
    void reload();
    void sort(int column, Qt::SortOrder order) override;

    bool canFetchMore(const QModelIndex &parent) const override
    {
        return !parent.isValid() && m_found && rowCount() < *m_found;
    }
    void fetchMore(const QModelIndex &parent) override;

    /// How many there are in all, or why the library cannot be read.
    const Expected<int> &found() const { return m_found; }
    QString fileNameOf(int row) const;
    Status exportTo(int row, const QString &path) const;

protected:
    QStringList headings() const override;
    QVariant field(const ShelvedGame &row, int column, int role) const override;

private:
    QString presetName(const ShelvedGame &row) const;

    const Catalog &m_catalog;
    shelf::Search m_search;
    Expected<int> m_found = 0;
};

} // namespace tf
