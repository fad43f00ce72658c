#include "views/settings/setup_preview.h"

#include <QPainter>

namespace tf {

SetupPreview::SetupPreview(const GameUi &ui) : m_ui(ui)
{
    setMinimumHeight(fontMetrics().height() * 9);
}

void SetupPreview::setSetup(std::optional<Setup> setup)
{
    m_setup = std::move(setup);
    m_picture = {};
    update();
}

void SetupPreview::paintEvent(QPaintEvent *)
{
    if (!m_setup)
        return;
    if (const QSize pixels = size() * devicePixelRatio(); m_picture.size() != pixels) {
        m_picture = QPixmap(pixels);
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(Qt::transparent);
        QPainter painter(&m_picture);
        painter.setRenderHint(QPainter::Antialiasing);
        m_ui.paintPreview(painter, rect(), *m_setup);
    }
    QPainter(this).drawPixmap(0, 0, m_picture);
}

} // namespace tf
