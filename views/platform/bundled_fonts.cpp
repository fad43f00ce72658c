#include "views/platform/bundled_fonts.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

namespace tf {

void loadBundledFonts()
{
    const QDir folder(QCoreApplication::applicationDirPath() + "/fonts");
    for (const QFileInfo &file : folder.entryInfoList({"*.otf"}))
        QFontDatabase::addApplicationFont(file.filePath());
}

} // namespace tf
