#include "views/start/side_cards.h"

#include "views/club/entry_list.h"
#include "views/start/tile.h"
#include "views/style/art.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace tf {
namespace {

/// A club on one line: a light for whether it is there, its name, and who is in.
class ClubChipDelegate : public TextTipDelegate
{
public:
    static int chipHeight() { return QFontMetrics(uiFont()).height() + 10; }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        constexpr int mostInView = 3;
        const auto *list = static_cast<const QListView *>(option.widget);
        return {(list->width() - 1) / std::min(index.model()->rowCount(), mostInView),
                chipHeight()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const auto entry = valueAt<Entry>(index);
        QRectF chip = QRectF(option.rect).adjusted(1, 1, -1, 0);
        chip.setHeight(chipHeight() - 2);
        const bool isLit =
            option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isLit ? QPen(theme().accent, 2) : QPen(theme().border));
        painter->setBrush(theme().window);
        painter->drawRoundedRect(chip, chip.height() / 2, chip.height() / 2);
        // Filled or hollow, so that it does not depend on colour.
        painter->setPen(QPen(entry.isLit ? theme().accent : theme().muted, 1.5));
        painter->setBrush(entry.isLit ? QBrush(theme().accent) : QBrush());
        painter->drawEllipse(squareAround({chip.left() + 12, chip.center().y()}, 7));

        QRectF text = chip.adjusted(22, 0, -Theme::space, 0);
        drawLine(*painter, text, entry.title, captionFont(), theme().text);
        text.setLeft(text.left() + QFontMetricsF(captionFont()).horizontalAdvance(entry.title) + 6);
        if (text.width() > 2 * chip.height())
            drawLine(*painter, text, entry.detail, uiFont(0.9), theme().muted);
    }
};

} // namespace

SideCard::SideCard(const QString &title, const QString &line)
    : m_layout(new QVBoxLayout(this)), m_line(plainLabel(line, "muted")), m_buttons(new QHBoxLayout)
{
    setObjectName("card");
    setAccessibleName(title);
    setProperty("compact", true);
    m_line->setFont(uiFont(0.9));
    m_line->setMinimumWidth(1);
    m_layout->setContentsMargins(12, Theme::space, 12, Theme::space);
    m_layout->setSpacing(2);
    m_layout->addWidget(headingLabel(title, 1.3));
    m_layout->addWidget(m_line, 1);
    m_layout->addLayout(m_buttons);
    m_buttons->setSpacing(6);
}

QPushButton *SideCard::addButton(const QString &text)
{
    auto *button = new QPushButton(text);
    m_buttons->addWidget(button);
    return button;
}

void SideCard::addBody(QWidget *body)
{
    m_layout->insertWidget(m_layout->count() - 1, body, 1);
}

FriendsCard::FriendsCard(EntryModel &clubs)
    : SideCard(tr("Friends"), tr("Play over the network, or join a club.")), m_clubs(clubs)
{
    connect(addButton(tr("Play a Friend…")), &QPushButton::clicked, this,
            &FriendsCard::hostRequested);
    m_join = addButton(tr("Join a Game…"));
    connect(m_join, &QPushButton::clicked, this, &FriendsCard::joinRequested);
    onRowCountChanged(clubs, this, [this] { showClubs(); });
}

void FriendsCard::showClubs()
{
    if (!m_clubList) {
        auto *list = new EntryList(m_clubs, new ClubChipDelegate, tr("Your clubs"));
        list->setObjectName("clubs");
        list->setResizeMode(QListView::Adjust);
        list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        connect(list, &EntryList::chosen, this, &FriendsCard::clubChosen);
        addBody(list);
        setTabOrder(m_join, list);
        m_clubList = list;
    }
    const int count = m_clubs.rowCount();
    m_clubList->setMinimumHeight(ClubChipDelegate::chipHeight() + (count > 3 ? 10 : 0));
    m_clubList->setVisible(count > 0);
    line().setVisible(count == 0);
}

ProgressCard::ProgressCard(const Catalog &catalog, const Profile &profile)
    : SideCard(tr("Progress"), tr("Your ratings and finished games are kept here."))
{
    connect(addButton(tr("Your Record")), &QPushButton::clicked, this,
            &ProgressCard::recordRequested);
    connect(addButton(tr("Your Games")), &QPushButton::clicked, this,
            &ProgressCard::libraryRequested);
    connect(&profile, &Profile::changed, this, [this, &catalog, &profile] {
        int games = 0;
        for (const Game &game : catalog.games)
            games += profile.career(game).games;
        if (games > 0)
            line().setText(tr("%n rated game(s) so far.", nullptr, games));
    });
}

} // namespace tf
