#include "views/board/picture.h"

#include "views/board/board_view.h"

#include <QLayout>

namespace tf {

QPixmap pictureOf(const GameUi &ui, const Frame &frame, QSize size)
{
    const std::unique_ptr<GamePage> page(ui.createPage(0));
    QWidget panels;
    for (const GamePage::Panel &panel : page->createPanels())
        panel.widget->setParent(&panels);
    page->present(frame);

    // Drawn large and then shrunk, as a board lays itself out for a window.
    const QSize drawn =
        size.height() >= 400 ? size : size.scaled(0, 400, Qt::KeepAspectRatioByExpanding);
    page->board().setFixedSize(drawn);
    page->setAttribute(Qt::WA_DontShowOnScreen);
    page->show();
    return page->board().grab().scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace tf
