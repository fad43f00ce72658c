#include "views/achievements/achievements_sheet.h"

#include "model/base/text.h"
#include "model/items/row_model.h"
#include "views/achievements/badge.h"
#include "views/style/art.h"
#include "views/style/portrait.h"
#include "views/style/widgets.h"
#include "views/widgets/time_ago.h"

#include <QBoxLayout>
#include <QPainter>
#include <QTabWidget>

namespace tf {
namespace {

struct RivalRow
{
    const Cast *cast = nullptr;
    Level level = Level::Novice;
    bool isBeaten = false;

    QString text() const
    {
        return (isBeaten ? Tr::tr("%1, beaten") : Tr::tr("%1, still to beat"))
            .arg(cast->labelOf(level));
    }
    bool operator==(const RivalRow &) const = default;
};

/// A list whose items flow into so many equal columns.
class ColumnList : public PanelList
{
public:
    ColumnList(QAbstractItemModel &model, QAbstractItemDelegate *delegate, int columns,
               int rowHeight)
        : PanelList(model, delegate), m_columns(columns), m_rowHeight(rowHeight)
    {
        setProperty("entries", true);
        setUniformItemSizes(false);
        setFlow(LeftToRight);
        setWrapping(true);
    }

protected:
    void resizeEvent(QResizeEvent *event) override
    {
        const int scrollBarRoom = style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 4;
        setGridSize({(width() - scrollBarRoom) / m_columns, m_rowHeight});
        PanelList::resizeEvent(event);
    }

private:
    int m_columns;
    int m_rowHeight;
};

/// Fills its list's grid, on a card that shows the focus.
class CellDelegate : public TextTipDelegate
{
public:
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return static_cast<const QListView *>(option.widget)->gridSize().expandedTo({1, 1});
    }

protected:
    static QRectF paintCell(QPainter &painter, const QStyleOptionViewItem &option)
    {
        const QRectF card = QRectF(option.rect).adjusted(2.5, 2.5, -2.5, -2.5);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme().accent, 2)
                                                                     : QPen(theme().border));
        painter.setBrush(theme().panel);
        painter.drawRoundedRect(card, Theme::space, Theme::space);
        return card;
    }
};

class RivalDelegate : public CellDelegate
{
public:
    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const auto rival = valueAt<RivalRow>(index);
        const Character &character = rival.cast->at(rival.level);
        QRectF name = paintCell(*painter, option);
        const qreal side = std::min(name.width(), name.height() - option.fontMetrics.height() - 4);
        const QRectF picture(name.center().x() - side / 2, name.top(), side, side);
        name.setTop(picture.bottom());
        if (rival.isBeaten) {
            paintLaurelled(*painter, character, picture,
                           rival.level == Level::Master ? metalOf(Achievement::Rank::Gold)
                                                        : theme().accent);
        } else {
            const QRectF face = squareAround(picture.center(), side * 0.56);
            paintPortrait(*painter, character, face);
            painter->fillRect(face.adjusted(-1, -1, 1, 1), withAlpha(theme().panel, 0.6));
        }
        drawLine(*painter, name.adjusted(2, 0, -2, -2), character.name, uiFont(0.9),
                 rival.isBeaten ? theme().text : theme().muted, Qt::AlignHCenter);
    }
};

class AchievementDelegate : public CellDelegate
{
public:
    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const auto row = valueAt<Achievements::Row>(index);
        const Achievement &achievement = *row.achievement;
        const QRectF card = paintCell(*painter, option);
        const qreal unit = option.fontMetrics.height();
        const QRectF badge =
            squareAround({card.left() + Theme::space + 1.7 * unit, card.center().y()}, 3.4 * unit);
        paintBadge(*painter, achievement, badge, row.isEarned);

        QRectF text(QPointF(badge.right() + 10, card.top() + 6),
                    card.bottomRight() - QPointF(10, 2));
        const QRectF head(text.topLeft(), QSizeF(text.width(), unit));
        drawLine(*painter, head, achievement.name, uiFont(1, QFont::DemiBold), theme().text);
        if (row.isEarned)
            drawLine(*painter, head,
                     row.time.isValid() ? capitalized(timeAgo(row.time)) : Tr::tr("Earned"),
                     uiFont(0.9), theme().accent, Qt::AlignRight);
        else if (achievement.goal > 1)
            drawLine(*painter, head, Tr::tr("%1 of %2").arg(row.count).arg(achievement.goal),
                     uiFont(0.9), theme().muted, Qt::AlignRight);

        text.setTop(head.bottom() + 2);
        QRectF task;
        painter->setFont(uiFont(0.9));
        painter->setPen(theme().text);
        painter->drawText(text, Qt::TextWordWrap, achievement.task, &task);
        text.setTop(task.bottom() + 1);
        painter->setPen(theme().muted);
        painter->drawText(text, Qt::TextWordWrap, achievement.lesson);
    }
};

/// One set of achievements, under its game's characters.
class SetPage : public QWidget
{
public:
    SetPage(const Achievements &achievements, const AchievementSet &set, const Game *game)
        : m_achievements(achievements), m_set(set), m_game(game),
          m_rivals(new RowModel<RivalRow>(this)), m_rows(new RowModel<Achievements::Row>(this))
    {
        const int unit = fontMetrics().height();
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, Theme::space, 0, 0);
        layout->setSpacing(2);
        if (game) {
            auto *rivals = new ColumnList(*m_rivals, new RivalDelegate, allLevels.size(), 6 * unit);
            rivals->setObjectName("rivals." + game->id);
            rivals->setAccessibleName(Tr::tr("First wins"));
            rivals->setFixedHeight(6 * unit + 2);
            layout->addWidget(rivals);
        }
        auto *list = new ColumnList(*m_rows, new AchievementDelegate, 2, 5 * unit + 14);
        list->setObjectName("achievements." + set.gameId);
        list->setAccessibleName(Tr::tr("Achievements"));
        layout->addWidget(list, 1);
    }

    /// Gives its title.
    QString refresh()
    {
        QList<RivalRow> rivals;
        for (const Level level : allLevels) {
            if (m_game)
                rivals << RivalRow{&m_game->cast, level, m_achievements.hasBeaten(*m_game, level)};
        }
        m_rivals->setRows(rivals);
        m_rows->setRows(m_achievements.rowsOf(m_set));
        return Tr::tr("%1: %2 of %3")
            .arg(m_game ? m_game->title : Tr::tr("All Round"))
            .arg(std::ranges::count(m_rows->rows(), true, &Achievements::Row::isEarned))
            .arg(m_rows->rowCount());
    }

private:
    const Achievements &m_achievements;
    const AchievementSet &m_set;
    const Game *m_game;
    RowModel<RivalRow> *m_rivals;
    RowModel<Achievements::Row> *m_rows;
};

} // namespace

void showAchievements(const Catalog &catalog, const Achievements &achievements, QWidget &window)
{
    auto *tabs = new QTabWidget;
    for (const AchievementSet &set : achievements.sets()) {
        const auto game = catalog.find(set.gameId);
        auto *page = new SetPage(achievements, set, game ? *game : nullptr);
        const int tab = tabs->addTab(page, page->refresh());
        QObject::connect(&achievements, &Achievements::changed, page,
                         [tabs, tab, page] { tabs->setTabText(tab, page->refresh()); });
    }
    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->addWidget(tabs, 1);
    layout->addWidget(plainLabel(
        Tr::tr("Only rated games count: against the computer, under built-in rules, with no help."),
        "muted"));
    showSheet(window, "achievements", Tr::tr("Achievements"), content, {980, 720});
}

} // namespace tf
