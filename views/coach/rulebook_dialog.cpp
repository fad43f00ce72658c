#include "views/coach/rulebook_dialog.h"

#include "model/base/text.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QPainter>
#include <QScrollArea>
#include <QVBoxLayout>

namespace tf {
namespace {

class RulePicture : public QWidget
{
public:
    explicit RulePicture(const RuleSection &section) : m_paint(section.paintPicture)
    {
        setFixedSize(rulePictureWidth, section.pictureHeight);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        m_paint(painter);
    }

private:
    std::function<void(QPainter &)> m_paint;
};

} // namespace

void showRulebook(const GameUi &ui, const PublicSetup &setup, const SeatView &view, QWidget &window)
{
    auto *page = new QFrame;
    page->setObjectName("panel");
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(Theme::margins);
    layout->setSpacing(Theme::space);
    for (const RuleSection &section : ui.rulebook(setup, view)) {
        QLabel *text = plainLabel(section.text);
        text->setWordWrap(true);
        layout->addWidget(headingLabel(section.title, 1.3));
        layout->addWidget(text);
        if (section.paintPicture)
            layout->addWidget(new RulePicture(section), 0, Qt::AlignHCenter);
        layout->addSpacing(Theme::space);
    }
    layout->addStretch();
    auto *area = new QScrollArea;
    area->setWidget(page);
    area->setWidgetResizable(true);
    showSheet(window, "rulebook", Tr::tr("The Rules of This Game of %1").arg(setup.game->title),
              area, {700, 600});
}

} // namespace tf
