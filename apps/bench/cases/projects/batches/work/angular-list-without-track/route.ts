import { DatePipe, NgFor } from '@angular/common';
import { Component, Input } from '@angular/core';
import { records } from './data.js';

@Component({
  selector: 'app-parcel-row',
  imports: [DatePipe],
  template:
    '<p><b>{{ name }}</b> <i>{{ time | date }}</i> <button>Hold</button> <a href="/track">Track</a></p>',
})
export class ParcelRowComponent {
  @Input() name = '';
  @Input() time = 0;
}

@Component({
  selector: 'app-parcel-list',
  imports: [NgFor, ParcelRowComponent],
  template: `<button id="refresh" (click)="refresh()">Refresh</button>
    <app-parcel-row *ngFor="let parcel of parcels" [name]="parcel.name" [time]="parcel.time" />`,
})
export class ParcelListComponent {
  parcels = records(600);
  byId = (_index: number, { id }: { id: number }) => id;

  refresh() {
    this.parcels = this.parcels.map((parcel) => ({
      ...parcel,
      name: parcel.id === 2 ? 'delivered' : parcel.name,
    }));
  }
}

export default { component: ParcelListComponent };
