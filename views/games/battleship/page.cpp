#include "views/games/battleship/page.h"

#include "model/base/text.h"
#include "views/board/effects.h"
#include "views/games/battleship/editor.h"
#include "views/games/battleship/fleets_panel.h"
#include "views/games/battleship/pictures.h"
#include "views/games/battleship/rulebook.h"
#include "views/games/battleship/seas_view.h"
#include "views/games/battleship/sounds.h"
#include "views/style/art.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QSettings>

namespace tf::battleship {

Page::Page(Seed seed)
    : ModelPage(seed), m_seas(new SeasView(m_models, m_input)), m_placingBar(new QWidget)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_seas, 1);
    layout->addWidget(m_placingBar);
    setFocusProxy(m_seas);
    createPlacingBar();
    createShadingAction();
    connect(&m_input, &Input::changed, this, &Page::refresh);
}

QList<GamePage::Panel> Page::createPanels()
{
    return {
        {"fleets", tr("Fleets"), Qt::RightDockWidgetArea, createFleetsPanel(m_models, m_input), 0}};
}

BoardView &Page::board() const
{
    return *m_seas;
}

void Page::setPuzzle(bool isPuzzle)
{
    m_models.setPuzzle(isPuzzle);
}

QList<QStringList> Page::keys() const
{
    return {{tr("Arrows"), tr("Move the sights, or the selected ship")},
            {tr("Enter"), tr("Shoot, or finish placing")},
            {tr("Space"), tr("Shoot, or turn the selected ship")},
            {tr("Tab"), tr("While placing, select the next ship")}};
}

void Page::beginMatch(const Frame &frame)
{
    removeEffects(*m_seas->scene());
    m_seas->setFirstSeat(frame.viewer.seat().value_or(0));
}

void Page::createPlacingBar()
{
    auto *layout = new QHBoxLayout(m_placingBar);
    layout->setContentsMargins(0, 0, 0, 2 * Theme::space);
    layout->addStretch();
    const auto addButton = [&](const QString &text, const QString &tip, auto handler) {
        auto *button = new QPushButton(text);
        button->setToolTip(tip);
        button->setMinimumWidth(fontMetrics().height() * 7);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, handler);
        layout->addWidget(button);
        return button;
    };
    addButton(tr("Sh&uffle"), tr("Lay the fleet out at random"), [this] { m_input.shuffle(); });
    addButton(tr("R&otate"), tr("Turn the selected ship (Space, or right-click it)"),
              [this] { m_input.rotate(); });
    m_ready = addButton(tr("&Ready"), {}, [this] { m_input.placeFleet(); });
    m_ready->setProperty("primary", true);
    layout->addStretch();
}

void Page::createShadingAction()
{
    constexpr const char *key = "battleship/shading";
    QAction *shading = addAction(themedIcon("shade"), tr("S&hade Cells That Cannot Hold a Ship"));
    shading->setIconText(tr("Shade"));
    shading->setCheckable(true);
    const auto apply = [this](bool isOn) {
        for (const int seat : {0, 1})
            m_seas->sea(seat).setShading(isOn);
    };
    shading->setChecked(QSettings().value(key, true).toBool());
    apply(shading->isChecked());
    connect(shading, &QAction::toggled, this, [=](bool isOn) {
        QSettings().setValue(key, isOn);
        apply(isOn);
    });
}

void Page::refresh()
{
    const bool isArranging = m_models.arranger().has_value();
    if (!isArranging && m_placingBar->isAncestorOf(focusWidget()))
        m_seas->setFocus();
    m_placingBar->setVisible(isArranging);
    if (isArranging) {
        const Status status = m_input.readiness();
        m_ready->setEnabled(bool(status));
        m_ready->setToolTip(status ? tr("Begin with this fleet (Enter)")
                                   : capitalized(status.error().message));
    }
}

GameUi gameUi()
{
    return {"battleship", [](Seed seed) -> GamePage * { return new Page(seed); },
            paintCover,   rulebook,
            paintPreview, soundsOf,
            createEditor};
}

} // namespace tf::battleship
