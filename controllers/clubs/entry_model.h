#pragma once

#include "controllers/protocol/club/requests.h"
#include "model/items/row_model.h"

#include <algorithm>
#include <tuple>

#include <QDateTime>

namespace tf {

/// A row of one of a club's lists: a game, an offer or a member.
struct Entry
{
    // What it stands for.
    QString clubKey; ///< In a list that draws on several clubs.
    club::Id id = 0; ///< A table or a seek. A member goes by the title.

    QString gameId;
    QString title;
    QString detail;
    QString note;
    QString action;  ///< What choosing it does, if anything.
    QString refusal; ///< The other thing that can be done, if there is one.
    QDateTime deadline;
    bool isLit = false; ///< It waits for the user; or, of a member or a club, it is there.

    std::tuple<QString, club::Id, QString> key() const
    {
        return {clubKey, id, id == 0 ? title : QString()};
    }
    QString text() const
    {
        const QString head = note.isEmpty() ? title : QString("%1 (%2)").arg(title, note);
        return detail.isEmpty() ? head : head + ". " + detail;
    }
    bool operator==(const Entry &) const = default;
};

/// Those that wait for the user first, and of those the one with the least time left.
inline void sortByUrgency(QList<Entry> &entries)
{
    std::ranges::stable_sort(entries, {}, [](const Entry &entry) {
        return std::tuple(!entry.isLit, !entry.deadline.isValid(),
                          entry.deadline.toMSecsSinceEpoch());
    });
}

using EntryModel = RowModel<Entry, &Entry::key>;

} // namespace tf
