#include "views/start/side_cards.h"

#include "controllers/achievements/achievements.h"
#include "views/achievements/badge.h"
#include "views/club/entry_list.h"
#include "views/start/tile.h"
#include "views/style/art.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPainterPath>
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

/// How many achievements have been earned, and the badges of the latest.
class BadgeStrip : public Tile
{
public:
    explicit BadgeStrip(const Achievements &achievements) : m_achievements(achievements)
    {
        setObjectName("badges");
        setMaximumHeight(5 * Theme::space + 4);
        connect(&achievements, &Achievements::changed, this, &BadgeStrip::refresh);
        refresh();
    }

    QSize minimumSizeHint() const override { return {0, ClubChipDelegate::chipHeight()}; }

protected:
    void paintFace(QPainter &painter) override
    {
        painter.fillPath(outline(), theme().window);
        const QRectF words = rect().adjusted(10, 0, 0, 0);
        drawLine(painter, words, text(), captionFont(), theme().text);
        const qreal wordsEnd =
            words.left() + QFontMetricsF(captionFont()).horizontalAdvance(text());
        const qreal side = height() - 6;
        const int room = int((width() - wordsEnd - 2 * Theme::space) / (side + 2));
        // Until there are enough, some that are still to be earned show what it is about.
        QList<const Achievement *> shown = m_earned;
        for (const AchievementSet &set : m_achievements.sets()) {
            if (const Achievement *first = &set.achievements.first(); !shown.contains(first))
                shown << first;
        }
        shown.resize(std::clamp<qsizetype>(room, 0, shown.size()));
        QRectF place(width() - 6 - int(shown.size()) * (side + 2), 3, side, side);
        for (const Achievement *achievement : std::as_const(shown)) {
            paintBadge(painter, *achievement, place, m_earned.contains(achievement));
            place.translate(side + 2, 0);
        }
    }

private:
    void refresh()
    {
        m_earned = m_achievements.earned();
        setText(ProgressCard::tr("Achievements: %1 of %2")
                    .arg(m_earned.size())
                    .arg(m_achievements.total()));
        update();
    }

    const Achievements &m_achievements;
    QList<const Achievement *> m_earned;
};

} // namespace

SideCard::SideCard(const QString &title)
    : m_layout(new QVBoxLayout(this)), m_buttons(new QHBoxLayout)
{
    setObjectName("card");
    setAccessibleName(title);
    setProperty("compact", true);
    m_layout->setContentsMargins(12, Theme::space, 12, Theme::space);
    m_layout->setSpacing(4);
    m_layout->addWidget(headingLabel(title, 1.15));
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
    : SideCard(tr("Friends")), m_clubs(clubs),
      m_blurb(plainLabel(tr("Play over the network, or join a club."), "muted"))
{
    m_blurb->setFont(uiFont(0.9));
    m_blurb->setMinimumWidth(1);
    addBody(m_blurb);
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
    m_blurb->setVisible(count == 0);
}

ProgressCard::ProgressCard(const Achievements &achievements) : SideCard(tr("Progress"))
{
    auto *badges = new BadgeStrip(achievements);
    connect(badges, &Tile::clicked, this, &ProgressCard::achievementsRequested);
    addBody(badges);
    connect(addButton(tr("Your Record")), &QPushButton::clicked, this,
            &ProgressCard::recordRequested);
    connect(addButton(tr("Your Games")), &QPushButton::clicked, this,
            &ProgressCard::libraryRequested);
}

} // namespace tf
