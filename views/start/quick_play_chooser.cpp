#include "views/start/quick_play_chooser.h"

#include "controllers/settings/quick_play.h"
#include "model/storage/preset_store.h"
#include "views/style/art.h"
#include "views/style/portrait.h"
#include "views/style/widgets.h"
#include "views/widgets/character_card.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

namespace tf {
namespace {

constexpr int rungSide = 50;
constexpr int IdRole = Qt::UserRole;
constexpr int HelpRole = Qt::UserRole + 1;
constexpr int BeatenRole = Qt::UserRole + 2;

void paintChoice(QPainter &painter, const QStyleOptionViewItem &option)
{
    const bool isChosen = option.state.testFlag(QStyle::State_Selected);
    const qreal border = option.state.testFlag(QStyle::State_HasFocus) ? 2.5 : 1.2;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isChosen ? QPen(theme().accent, border) : QPen(Qt::NoPen));
    painter.setBrush(isChosen || option.state.testFlag(QStyle::State_MouseOver)
                         ? QBrush(theme().raised)
                         : QBrush());
    painter.drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 8, 8);
}

/// A rung of the ladder: a portrait, with a tick once it has been passed.
class RungDelegate : public TextTipDelegate
{
public:
    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {rungSide, rungSide};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        paintChoice(*painter, option);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, option.rect.adjusted(5, 5, -5, -5));
        if (!index.data(BeatenRole).toBool())
            return;
        const QRectF tick = squareAround(option.rect.bottomRight() - QPointF(9, 9), 16);
        painter->setPen(QPen(theme().panel, 2));
        painter->setBrush(theme().checked);
        painter->drawEllipse(tick);
        paintArt(*painter, "icons/tick", tick.adjusted(2, 2, -2, -2));
    }
};

/// A preset's name, over the line that explains it.
class PresetDelegate : public TextTipDelegate
{
public:
    static int rowHeight() { return 2 * QFontMetrics(uiFont()).height() + Theme::space; }

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {0, rowHeight()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        paintChoice(*painter, option);
        QRectF line = option.rect.adjusted(10, 4, -6, -4);
        line.setHeight(line.height() / 2);
        drawLine(*painter, line, index.data().toString(), uiFont(1, QFont::DemiBold), theme().text);
        drawLine(*painter, line.translated(0, line.height()), index.data(HelpRole).toString(),
                 uiFont(0.9), theme().muted);
    }
};

QListWidget *choiceList(const QString &id, const QString &name, QAbstractItemDelegate *delegate)
{
    auto *list = new QListWidget;
    list->setObjectName(id);
    list->setAccessibleName(name);
    delegate->setParent(list);
    list->setItemDelegate(delegate);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->viewport()->setAttribute(Qt::WA_Hover);
    return list;
}

} // namespace

QuickPlayChooser::QuickPlayChooser(const Game &game, const Career &career, QWidget &parent)
    : QFrame(&parent, Qt::Popup), m_game(game),
      m_levels(choiceList("level." + game.id, tr("Your opponent"), new RungDelegate)),
      m_opponent(new CharacterCard(this)),
      m_presets(choiceList("preset." + game.id, tr("Rules"), new PresetDelegate)),
      m_side(new QComboBox)
{
    setObjectName("popover");
    setAccessibleName(game.title);
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay); // A click that closes it must not start a game as well.
    listLevels(career);
    listPresets();

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(2 * Theme::space, 12, 2 * Theme::space, 12);
    layout->setSpacing(6);
    layout->addWidget(headingLabel(m_levels->accessibleName(), 1.1));
    layout->addWidget(m_levels);
    layout->addWidget(m_opponent);
    layout->addWidget(headingLabel(m_presets->accessibleName(), 1.1));
    layout->addWidget(m_presets);
    layout->addLayout(createFoot());

    const QuickPlay play = QuickPlay::load(game);
    m_levels->setCurrentRow(int(indexOf(play.level)));
    m_opponent->present(game.cast, play.level);
    for (int row = 0; row < m_presets->count(); ++row) {
        if (row == 0 || m_presets->item(row)->data(IdRole) == play.preset)
            m_presets->setCurrentRow(row);
    }
    m_side->setCurrentIndex(int(play.side));
    for (const QListWidget *list : {m_levels, m_presets})
        connect(list, &QListWidget::currentRowChanged, this, &QuickPlayChooser::remember);
    connect(m_side, &QComboBox::activated, this, &QuickPlayChooser::remember);
}

void QuickPlayChooser::popUpOver(const QWidget &card)
{
    adjustSize();
    const QRect room = card.window()->geometry() - Theme::margins;
    const QPoint wanted = card.mapToGlobal(card.rect().center()) - rect().center();
    move(std::max(room.left(), std::min(wanted.x(), room.right() - width())),
         std::max(room.top(), std::min(wanted.y(), room.bottom() - height())));
    show();
    m_levels->setFocus();
}

/// Enter presses the button that has the focus, or else Play.
void QuickPlayChooser::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QFrame::keyPressEvent(event);
        return;
    }
    auto *focused = qobject_cast<QPushButton *>(focusWidget());
    (focused ? focused : findChild<QPushButton *>("play"))->click();
}

void QuickPlayChooser::listLevels(const Career &career)
{
    for (const Level level : allLevels) {
        const bool isPassed = int(level) <= career.beaten;
        QString label = m_game.cast.labelOf(level);
        if (career.games > 0 && level == career.nextToBeat())
            label = tr("%1, the next to beat").arg(label);
        auto *item = new QListWidgetItem(portraitIcon(m_game.cast, level), label, m_levels);
        item->setData(BeatenRole, isPassed);
        item->setData(Qt::AccessibleTextRole, (isPassed ? tr("%1, passed").arg(label) : label)
                                                  + ". " + m_game.cast.at(level).style);
    }
    m_levels->setFlow(QListView::LeftToRight);
    m_levels->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_levels->setFixedSize(rungSide * m_levels->count() + 2, rungSide + 2);
}

void QuickPlayChooser::listPresets()
{
    const auto add = [this](const QString &id, const QString &label, const QString &help) {
        auto *item = new QListWidgetItem(label, m_presets);
        item->setData(IdRole, id);
        item->setData(HelpRole, help);
        item->setData(Qt::AccessibleTextRole, label + ". " + help);
    };
    for (const Preset &preset : m_game.schema.presets)
        add(preset.id, preset.label, preset.help);
    for (const QString &name : PresetStore(m_game).names())
        add(name, name, tr("One of your own presets. Its games are not rated."));
    constexpr int mostShown = 6;
    m_presets->setFixedHeight(std::min(m_presets->count(), mostShown) * PresetDelegate::rowHeight()
                              + 2);
}

QLayout *QuickPlayChooser::createFoot()
{
    m_side->setObjectName("side." + m_game.id);
    m_side->setAccessibleName(tr("Your side"));
    m_side->addItems({tr("Alternate sides"), tr("Go first"), tr("Go second"), tr("Any side")});
    m_side->setItemData(int(QuickPlay::Side::Alternate), tr("The next side for each new game."),
                        Qt::ToolTipRole);
    m_side->setItemData(int(QuickPlay::Side::Random), tr("Drawn at random for each game."),
                        Qt::ToolTipRole);

    auto *foot = new QHBoxLayout;
    foot->setContentsMargins(0, 4, 0, 0);
    foot->addWidget(m_side);
    foot->addStretch();
    const auto addButton = [&](const QString &text, void (QuickPlayChooser::*signal)()) {
        auto *button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, [this, signal] {
            close();
            emit(this->*signal)();
        });
        foot->addWidget(button);
        return button;
    };
    addButton(tr("Rules and Players…"), &QuickPlayChooser::setupRequested);
    QPushButton *play = addButton(tr("Play"), &QuickPlayChooser::playRequested);
    play->setObjectName("play");
    play->setProperty("primary", true);
    return foot;
}

void QuickPlayChooser::remember()
{
    const QuickPlay play{m_presets->currentItem()->data(IdRole).toString(),
                         allLevels.at(m_levels->currentRow()),
                         QuickPlay::Side(m_side->currentIndex())};
    play.save(m_game);
    m_opponent->present(m_game.cast, play.level);
    emit changed();
}

} // namespace tf
