#include "views/club/club_strip.h"

#include "controllers/clubs/clubs.h"
#include "views/club/entry_list.h"
#include "views/style/theme.h"

#include <QGridLayout>
#include <QLabel>

namespace tf {

namespace {

int clubCardWidth()
{
    return QFontMetrics(uiFont()).height() * 12;
}

} // namespace

ClubStrip::ClubStrip(Clubs &clubs, QList<GameUi> uis) : m_clubs(clubs), m_uis(std::move(uis))
{
    onRowCountChanged(clubs.list(), this, [this] { refresh(); });
    hide();
}

void ClubStrip::refresh()
{
    const int count = m_clubs.list().rowCount();
    if (!m_clubList)
        createLists();
    // A third club peeps in, to show that the list goes on.
    m_clubList->setFixedWidth(int(std::min<qreal>(count, 2.3) * clubCardWidth()) + 2);
    setVisible(count > 0);
}

void ClubStrip::createLists()
{
    auto *clubs = new EntryList(m_clubs.list(), m_uis, tr("Your clubs"), clubCardWidth());
    auto *games =
        new EntryList(m_clubs.yourTurn(), m_uis, tr("Your turn"), clubCardWidth() * 3 / 2);
    clubs->setObjectName("clubs");
    games->setObjectName("yourTurn");
    connect(clubs, &EntryList::chosen, this, &ClubStrip::clubChosen);
    connect(games, &EntryList::chosen, this, &ClubStrip::gameChosen);
    m_clubList = clubs;

    QLabel *heading = headingLabel({}, 1.1);
    const auto count = [this, heading, games] {
        const int waiting = m_clubs.yourTurn().rowCount();
        heading->setText(waiting > 0 ? tr("Your turn (%1)").arg(waiting) : QString());
        games->setVisible(waiting > 0);
    };
    onRowCountChanged(m_clubs.yourTurn(), this, count);

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(2 * Theme::space);
    grid->setVerticalSpacing(2);
    grid->addWidget(headingLabel(tr("Clubs"), 1.1), 0, 0);
    grid->addWidget(clubs, 1, 0);
    grid->addWidget(heading, 0, 1);
    grid->addWidget(games, 1, 1);
    grid->setColumnStretch(1, 1);
    count();

    // They are made late, and would otherwise come after everything else.
    QWidget *before = previousInFocusChain();
    while (before != this && !(before->focusPolicy() & Qt::TabFocus))
        before = before->previousInFocusChain();
    setTabOrder(before, clubs);
    setTabOrder(clubs, games);
}

} // namespace tf
