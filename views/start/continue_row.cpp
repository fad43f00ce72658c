#include "views/start/continue_row.h"

#include "views/club/cover.h"
#include "views/club/entry_list.h"
#include "views/start/continue_list.h"
#include "views/start/tile.h"
#include "views/start/waiting_delegate.h"

namespace tf {
namespace {

constexpr int cardsInView = 3;
constexpr int scrollBarHeight = 10;

class ClubGameDelegate : public WaitingDelegate
{
public:
    explicit ClubGameDelegate(QList<GameUi> uis) : m_uis(std::move(uis)) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const auto entry = valueAt<Entry>(index);
        const int count = index.model()->rowCount();
        const QRect picture = paintCard(
            *painter, option,
            {.caption = ContinueRow::tr("Your turn"),
             .captionColor = theme().warning,
             .note = count > 1 ? ContinueRow::tr("%1 of %2").arg(index.row() + 1).arg(count)
                               : QString(),
             .title = entry.title,
             .detail = entry.detail});
        if (const auto ui = std::ranges::find(m_uis, entry.gameId, &GameUi::gameId);
            ui != m_uis.end())
            paintCover(*painter, *ui, picture, Theme::space);
    }

private:
    QList<GameUi> m_uis;
};

} // namespace

ContinueRow::ContinueRow(KeptGames &kept, EntryModel &yourTurn, QList<GameUi> uis, QWidget &before)
    : m_kept(kept), m_yourTurn(yourTurn), m_uis(std::move(uis)), m_before(before)
{
    onRowCountChanged(kept, this, [this] { refresh(); });
    onRowCountChanged(yourTurn, this, [this] { refresh(); });
    connect(&kept, &KeptGames::readingChanged, this, &ContinueRow::refresh);
    hide();
}

void ContinueRow::resizeEvent(QResizeEvent *)
{
    if (m_keptList)
        shareOut();
}

void ContinueRow::createLists()
{
    auto *turns = new EntryList(m_yourTurn, new ClubGameDelegate(m_uis), tr("Your turn"));
    turns->setObjectName("yourTurn");
    turns->setParent(this);
    connect(turns, &EntryList::chosen, this, &ContinueRow::clubGameChosen);
    auto *kept = new ContinueList(m_kept, m_uis);
    kept->setParent(this);
    connect(kept, &ContinueList::chosen, this, &ContinueRow::keptGameChosen);
    connect(kept, &ContinueList::discardRequested, this, &ContinueRow::discardRequested);
    setTabOrder(&m_before, turns);
    setTabOrder(turns, kept);
    m_turnList = turns;
    m_keptList = kept;
}

void ContinueRow::refresh()
{
    const int count = m_kept.rowCount() + m_yourTurn.rowCount();
    if (count > 0 && !m_keptList)
        createLists();
    setFixedHeight(WaitingDelegate::cardHeight() + (count > cardsInView ? scrollBarHeight : 0));
    // Its room is kept from the first, or the page would move under the pointer.
    setVisible(count > 0 || m_kept.isReading());
    if (m_keptList)
        shareOut();
}

/// Each card is as wide as a game's card below it. A list with more than its share scrolls.
void ContinueRow::shareOut()
{
    const int cardWidth = (width() - (cardsInView - 1) * tileGap) / cardsInView;
    const int turns = std::min(m_yourTurn.rowCount(), cardsInView - std::min(m_kept.rowCount(), 1));
    const int split = turns * (cardWidth + tileGap);
    m_turnList->setGeometry(0, 0, std::max(0, split - tileGap), height());
    m_keptList->setGeometry(split, 0, std::max(0, width() - split), height());
    for (QListView *list : {m_turnList, m_keptList}) {
        static_cast<WaitingDelegate *>(list->itemDelegate())->setCardWidth(cardWidth);
        list->doItemsLayout();
        list->setVisible(list->model()->rowCount() > 0);
    }
}

} // namespace tf
