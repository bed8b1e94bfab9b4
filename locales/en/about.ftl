### The page "About Ninefold". "Ninefold" is a name, and is never translated.

# The title of the browser's tab.
about-title = About
about-heading = About Ninefold
about-version = Version { $version }
about-purpose = Ninefold is a set of classic puzzles from computer science courses, to play and to teach with. It has no accounts, advertisements or tracking. Your games are saved on this device, or by your course's platform.
about-manual = Read the manual
about-languages = Languages
about-translations = The translations are model-translated: a language model made them, and native speakers haven't checked them yet. The lab, the Python page, the instructor's page and the manual are only in English.
about-translations-files = To mend a translation or add one, edit the text files in the folder “locales” of Ninefold's source code.
# A link to the manual.
about-translations-how = How to translate Ninefold
about-licences = Licences
about-own-licence = You may use, copy and change Ninefold's code and art under the MIT or the Apache-2.0 licence, at your choice. It is built with Yew and other Rust libraries, all under permissive licences.
about-python = The Python page also uses Pyodide (MPL-2.0), Python itself (PSF-2.0) and CodeMirror (MIT).
about-mit = The MIT licence
about-apache = The Apache-2.0 licence
about-python-licences = The licences of Python and the editor
