#pragma once

#include "controllers/profile/library.h"
#include "controllers/profile/profile.h"
#include "model/items/row_model.h"

namespace tf {

/// The library's games that a search finds. They come a page at a time, and follow the profile.
class LibraryModel : public RowModel<LibraryGame, &LibraryGame::key>
{
    Q_OBJECT

public:
    /// It is empty until it is searched or sorted.
    LibraryModel(const Catalog &catalog, Profile &profile);

    /// It keeps the order.
    void search(const QString &game, std::optional<int> utility, const QString &words);
    void sort(int column, Qt::SortOrder order) override;

    bool canFetchMore(const QModelIndex &parent) const override
    {
        return !parent.isValid() && !m_isLoading && m_found && rowCount() < *m_found;
    }
    void fetchMore(const QModelIndex &parent) override;

    /// How many there are in all, or why the library cannot be read.
    const Expected<int> &found() const { return m_found; }
    QString fileNameOf(int row) const;

signals:
    void loaded();

protected:
    QStringList headings() const override;
    QVariant field(const LibraryGame &row, int column, int role) const override;

private:
    /// Which rows to read: a page of them, or more.
    struct Span
    {
        int skipped = 0;
        int fewest = 0;
        bool isNewSearch = false;
    };
    struct Page
    {
        int found = 0;
        QList<LibraryGame> games;
    };

    void load(Span span);
    void take(Span span, const Expected<Page> &page);
    QString presetName(const LibraryGame &row) const;

    const Catalog &m_catalog;
    Profile &m_profile;
    library::Search m_search;
    Expected<int> m_found = 0;
    bool m_isLoading = false;
    std::optional<Span> m_next; ///< What has been asked for while loading.
};

} // namespace tf
