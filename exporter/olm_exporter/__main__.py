from olm_exporter.app.cli import main

raise SystemExit(main())
