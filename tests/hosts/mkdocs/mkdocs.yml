site_name: A course
# Instant navigation follows only the links in the sitemap, which needs the site's address.
site_url: !ENV SITE_URL
nav: [index.md, figure.md, afterword.md, post.md]
theme:
  name: material
  font: false
  features: [navigation.instant]
extra_javascript: [n-queens.js]
