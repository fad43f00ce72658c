#include "controllers/report/html.h"

#include "model/base/text.h"
#include "model/storage/files.h"

namespace tf {

Html Html::trusted(const QString &markup)
{
    Html html;
    html.m_markup = markup;
    return html;
}

Html Html::element(const char *name, const Html &content, Attributes attributes)
{
    QString opening = name;
    for (const auto &[key, value] : attributes)
        opening += QString(" %1=\"%2\"").arg(key, value.toHtmlEscaped());
    return trusted(QString("<%1>%2</%3>").arg(opening, content.m_markup, name));
}

Html Html::link(const QString &address, const Html &content)
{
    return element("a", content, {{"href", address}});
}

QByteArray Html::page(const QString &title, const Html &head, const Html &body)
{
    static const Html preamble =
        trusted(QString(R"(<meta charset="utf-8">)"
                        R"(<meta name="viewport" content="width=device-width, initial-scale=1">)"
                        R"(<link rel="icon" href="data:image/svg+xml;base64,%1">)")
                    .arg(QString::fromLatin1(readFile(":/report/art/logo.svg")->toBase64())));
    const Html whole = element(
        "html", element("head", preamble + element("title", title) + head) + element("body", body),
        {{"lang", Tr::tr("en", "The code of this language, for web pages")}});
    return "<!DOCTYPE html>\n" + whole.m_markup.toUtf8() + '\n';
}

Html &Html::operator+=(const Html &more)
{
    m_markup += more.m_markup;
    return *this;
}

} // namespace tf
