#pragma once

#include "controllers/clubs/entry_model.h"
#include "views/board/game_page.h"
#include "views/style/widgets.h"

namespace tf {

/// Draws an entry as a card: a game's cover or a light, two lines, and its buttons.
class EntryDelegate : public TextTipDelegate
{
public:
    struct Buttons
    {
        QRect action;
        QRect refusal;
    };

    explicit EntryDelegate(QList<GameUi> uis) : m_uis(std::move(uis)) {}

    static int rowHeight();
    /// Each is null if the entry lacks it.
    static Buttons buttonsOf(const Entry &entry, const QRect &item);

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override;
    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;

private:
    /// Gives where the text may begin.
    int paintMark(QPainter &painter, const Entry &entry, const QRect &card) const;

    QList<GameUi> m_uis;
};

} // namespace tf
